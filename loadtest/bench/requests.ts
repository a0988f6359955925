// The CPU time of each feature over HTTP, the socket, the page and the command line, at its usual size and at ten times that.
import { timeCommands } from "./features/commands.ts";
import { timePages } from "./features/pages.ts";
import { timeServerJobs } from "./features/server-jobs.ts";
import { compare, type Timing } from "./features/server-time.ts";
import { type Size, TENFOLD, USUAL } from "./features/sizes.ts";
import { DEATHMATCH, withCrowd } from "./measure/sample.ts";

function timeAll(size: Size): Promise<Timing[]> {
  return withCrowd("game", DEATHMATCH, async (subject) => [
    ...(await timeServerJobs(subject, size)),
    ...(await timePages(subject, size)),
    ...(await timeCommands(subject.dataDir, size)),
  ]);
}

compare(["CPU time", "Usual", "Tenfold"], await timeAll(USUAL), await timeAll(TENFOLD));
