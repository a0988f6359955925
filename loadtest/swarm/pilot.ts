import { type DrawnPlayer, type Frame, idleIntent, type Intent } from "../../client/net/frame.ts";
import { type Destination, Session } from "../../client/net/connection/session.ts";
import { Bot } from "../../src/bots/bot.ts";
import { isOnScreen, type SeenPlayer, type Sight } from "../../src/bots/sight.ts";
import { dialFromNode } from "../../src/datagrams/native-dialer.ts";
import { hasMagazine } from "../../src/sim/characters.ts";
import { FULL_MOVE } from "../../src/sim/input.ts";
import { TICK_MS } from "../../src/sim/units.ts";

/** A bot at the far end of a socket. It plays through `client/net`, predicting and all, just as a browser does. */
export class Pilot {
  readonly session: Session;
  /** Resolves when it is in a room or has been refused. */
  readonly joined: Promise<void>;
  readonly counts = { shots: 0, deaths: 0 };
  readonly #bot: Bot;
  readonly #timer: ReturnType<typeof setInterval>;
  #intent: Intent = idleIntent();

  /** With a recent `lastLossAt`, by `Date.now`, it opens datagrams from the start. */
  constructor(
    endpoint: string,
    destination: Destination,
    seed: number,
    onChange: () => void = () => {},
    lastLossAt: number = 0,
  ) {
    let onJoined: () => void;
    this.joined = new Promise((resolve) => (onJoined = resolve));
    this.session = new Session(
      endpoint,
      destination,
      () => {
        onJoined();
        onChange();
      },
      { dial: dialFromNode, lastLossAt },
    );
    this.#bot = new Bot("normal", seed);
    this.#timer = setInterval(() => this.#playFrame(), TICK_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.session.leave();
  }

  #playFrame(): void {
    const frame = this.session.frame(performance.now(), this.#intent);
    const sight = frame && sightOfFrame(frame);
    if (!sight) return;
    for (const effect of frame.effects) {
      if (effect.kind === "shot" && effect.side === "self") this.counts.shots++;
      if (effect.kind === "kill" && effect.to.sessionId === this.session.sessionId) this.counts.deaths++;
    }
    const input = this.#bot.think(sight);
    this.#intent = { ...input, moveX: input.moveX / FULL_MOVE, moveY: input.moveY / FULL_MOVE };
  }
}

function sightOfFrame({ map, match, self, players, flights, items }: Frame): Sight | undefined {
  if (!self) return undefined;
  const { player, ammo, reserve, refill, charge } = self;
  return {
    ...match,
    map,
    holding: match.holdLeftMs !== undefined,
    self: seen(player),
    ammo,
    reserve,
    reloading: refill !== undefined && hasMagazine(player.member.character),
    charged: charge >= 1,
    others: players
      .filter((other) => other !== player && other.hp > 0 && isOnScreen(player, other))
      .map(seen),
    flights: flights.filter(({ side }) => side === "enemy"),
    items,
  };
}

function seen(player: DrawnPlayer): SeenPlayer {
  const { seat: id, team, character } = player.member;
  return { ...player, id, team, character };
}
