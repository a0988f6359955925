import { t } from "../language/translate.ts";
import { endMatch } from "../sim/match.ts";
import type { Command, Setup } from "../wire/protocol.ts";
import type { MatchController } from "./match/match-controller.ts";
import { isPresent, type Occupant } from "./match/occupant.ts";
import { badRequest, checkMap } from "./options.ts";
import { changeCharacter, changeRole, changeTeam, swap } from "./seat-commands.ts";
import type { MapSource } from "./services.ts";

/** What anyone may do for themselves. */
const PERSONAL: ReadonlySet<Command["type"]> = new Set(["character", "again", "team", "spectate"] as const);
/** What only the monitor may do in a room that it referees. */
const ORGANISERS: ReadonlySet<Command["type"]> = new Set(["team", "spectate"] as const);

interface CommandTarget {
  readonly controller: MatchController;
  readonly maps: MapSource;
  readonly removePerson: (member: Occupant) => void;
}

/** Carries out a command, or throws the reason why not. With no `sender`, it comes from the monitor, which may do anything. */
export function runCommand(target: CommandTarget, command: Command, sender?: Occupant): void {
  const { controller } = target;
  const personWith = (sessionId: string | undefined): Occupant => {
    const member = sessionId === undefined ? sender : controller.seating.find(sessionId);
    if (!member || !isPresent(member)) throw badRequest(t("refusal.not_in_room"));
    return member;
  };
  const subjectId = "sessionId" in command ? command.sessionId : undefined;
  const isPersonal = PERSONAL.has(command.type) && (subjectId ?? sender?.sessionId) === sender?.sessionId;
  if (sender && !isPersonal && sender !== controller.host) throw badRequest(t("refusal.host_only"));
  if (sender && ORGANISERS.has(command.type) && controller.isRefereed)
    throw badRequest(t("refusal.organiser_decides"));

  if (command.type === "setup") return changeSetup(target, command);
  if (command.type === "start") return start(controller);
  if (command.type === "end") return end(controller);
  if (command.type === "lobby") return skipResults(controller);
  const subject = personWith(subjectId);
  if (command.type === "again") return controller.playAgain(subject);
  if (command.type === "remove") return remove(target, subject);
  if (command.type === "team") return changeTeam(controller, subject, command.team);
  if (command.type === "spectate") return changeRole(controller, subject, command.spectate);
  if (command.type === "swap") return swap(controller, subject, personWith(command.withSessionId));
  if (command.type === "character") changeCharacter(controller, subject, command.character);
}

function start(controller: MatchController): void {
  if (controller.isUnderWay) throw badRequest(t("refusal.already_started"));
  if (controller.draining) throw badRequest(t("refusal.shutting_down"));
  if (!controller.seating.members.some(isPresent)) throw badRequest(t("refusal.room_empty"));
  if (!controller.canStart) throw badRequest(t("refusal.no_opponent"));
  controller.start();
}

function end(controller: MatchController): void {
  if (!controller.isUnderWay) throw badRequest(t("refusal.no_match"));
  endMatch(controller.world);
}

function skipResults(controller: MatchController): void {
  if (controller.isUnderWay) throw badRequest(t("refusal.already_started"));
  if (controller.world.phase === "ended") controller.prepare();
}

function remove({ controller, removePerson }: CommandTarget, member: Occupant): void {
  controller.attendance.bar(member);
  removePerson(member);
}

/** The bots can change at any time. A new mode or map has to wait until the match is over. */
function changeSetup({ controller, maps }: CommandTarget, change: Extract<Command, { type: "setup" }>): void {
  const old = controller.setup;
  const setup: Setup = {
    mode: change.mode ?? old.mode,
    map: change.map === undefined ? old.map : (change.map ?? undefined),
    bots: change.bots === undefined ? old.bots : (change.bots ?? undefined),
    skill: change.skill ?? old.skill,
  };
  if (setup.mode !== old.mode || setup.map !== old.map) {
    checkMap(setup, maps);
    if (controller.isUnderWay) throw badRequest(t("refusal.end_match_first"));
    controller.resolve(setup);
  }
  controller.setup = setup;
  if (controller.isUnderWay) controller.seatBots();
  else controller.prepare();
}
