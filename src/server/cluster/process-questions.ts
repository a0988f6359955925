import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";

export const channelOf = (topic: string, processId: string): string => `tickfire:${topic}:${processId}`;

/** Answers `askProcesses` for this process. */
export function answerProcesses(topic: string, answer: () => unknown): Promise<void> {
  return subscribeIPC(matchMaker.presence, channelOf(topic, matchMaker.processId), answer);
}

export async function askOtherProcesses<T>(topic: string): Promise<T[]> {
  const processIds = (await matchMaker.stats.fetchAll()).map(({ processId }) => processId);
  return askProcesses(
    topic,
    processIds.filter((id) => id !== matchMaker.processId),
  );
}

/** A process that does not answer is left out. */
export async function askProcesses<T>(topic: string, processIds: readonly string[]): Promise<T[]> {
  const answers = await Promise.allSettled(
    [...new Set(processIds)].map((id) =>
      requestFromIPC<T>(matchMaker.presence, channelOf(topic, id), topic, []),
    ),
  );
  return answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : []));
}
