import { type Client, type MessageContext, ServerError } from "@colyseus/core";
import type { SeatReservation } from "@colyseus/sdk";
import { GuardedRoom } from "../colyseus/guarded-room.ts";
import { describeRefusal } from "../language/refusals.ts";
import { t } from "../language/translate.ts";
import type { Instruction, Referee, Report } from "../tournaments/referee.ts";
import type { Move, RoomSummary } from "../wire/monitor.ts";
import type { CodedCommand, Listing } from "../wire/protocol.ts";
import type { GameState } from "../wire/state.ts";
import { runCommand } from "./commands.ts";
import { markActive } from "./input/intake.ts";
import type { MatchController } from "./match/match-controller.ts";
import type { Occupant } from "./match/occupant.ts";
import { type Arrival, badRequest, parseCommand } from "./options.ts";
import { arrivalOf, PartyTravel } from "./party-travel.ts";
import type { MapSource } from "./services.ts";
import { summarize } from "./summary.ts";
import { Transfers } from "./transfers.ts";

/** What a game room is asked between ticks: by its players, by the monitor and by a tournament. */
export abstract class CommandRoom extends GuardedRoom<{ state: GameState; metadata: Listing }> {
  controller!: MatchController;
  protected maps!: MapSource;
  /** Set in the room of a tournament's pairing. */
  protected referee: Referee | undefined;
  readonly #transfers = new Transfers((sessionId, seat) => this.move(sessionId, seat));
  #parties!: PartyTravel;

  /** Brings the state and the listing up to date, after something other than a tick has changed the room. */
  protected abstract publish(): void;

  /** Call it once there is a controller. */
  protected acceptCommands(): void {
    this.#parties = new PartyTravel(this.controller, (sessionId, seat) => this.move(sessionId, seat));
    this.onMessage("command", (client, command, context) => this.#obey(client, command, context));
  }

  /** For the monitor, as are the public methods that follow. */
  summary(): RoomSummary {
    return summarize(this.controller, this.metadata, this.#transfers);
  }

  rename(label: string): void {
    this.controller.label = label;
  }

  close(): void {
    void this.disconnect();
  }

  expel(sessionId: string): void {
    this.remove(sessionId, "byHost");
  }

  instruct(instruction: Instruction): Report | undefined {
    return this.referee?.instruct(instruction);
  }

  transfer(move: Move): Promise<void> {
    return this.#transfers.begin(this.member(move.sessionId), move);
  }

  command(raw: unknown, sender?: Occupant): void {
    const removePerson = ({ sessionId }: Occupant): void => this.expel(sessionId);
    runCommand({ controller: this.controller, maps: this.maps, removePerson }, parseCommand(raw), sender);
    this.publish();
  }

  /** It holds their `playerKey`, so it is for another room and never for a page. */
  arrivalOf(sessionId: string): Arrival {
    return arrivalOf(this.member(sessionId));
  }

  /** The client leaves only once it has taken the new seat, so a failed move leaves it here. */
  move(sessionId: string, reservation: SeatReservation): void {
    const client = this.clients.get(sessionId);
    if (!client) throw badRequest(t("refusal.not_connected"));
    client.send("move", reservation);
  }

  async #obey(client: Client, raw: unknown, context: MessageContext): Promise<void> {
    try {
      const member = this.member(client.sessionId);
      const command = parseCommand(raw);
      markActive(this.controller.world, member);
      if (command.type === "queue") await this.#parties.queue(member);
      else if (command.type === "regroup") await this.#parties.regroup(member);
      else this.command(command, member);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      context.reject(
        (raw as Partial<CodedCommand> | null)?.withCode ? describeRefusal(error.message) : error.message,
      );
    }
  }

  protected member(sessionId: string): Occupant {
    const member = this.controller.seating.find(sessionId);
    if (!member) throw badRequest(t("refusal.not_in_room"));
    return member;
  }
}
