import type { VNode } from "preact";
import { findCharacter } from "../../../src/sim/characters.ts";
import { findMode } from "../../../src/sim/modes/index.ts";
import type { MatchResult, PlayerResult } from "../../../src/wire/result.ts";
import { hasPlacings } from "../../history/own-match.ts";
import { figuresOf } from "../../history/verdict.tsx";
import type { Side } from "../../net/frame.ts";
import { sideOfTeam } from "../../net/sides.ts";
import { Icon } from "./icon.tsx";
import { FittedName } from "./name.tsx";
import { Portrait } from "./pickers.tsx";

interface Props {
  result: MatchResult;
  /** The reader's line, if they played. */
  own?: PlayerResult;
  /** The seats of those who have voted to play again. */
  readySeats?: readonly number[];
}

/** It needs no room, so it also shows a stored match. */
export function ResultTable({ result, own, readySeats = [] }: Props): VNode {
  const figures = figuresOf(result);
  const mode = findMode(result.mode);
  const sideOf = (player: PlayerResult): Side =>
    player === own ? "self" : mode ? sideOfTeam(mode, own?.team, player.team) : "enemy";
  return (
    <div class="scoreboard result-table">
      <table>
        <thead>
          <tr>
            <th>Player</th>
            {figures.map(({ id, label }) => (
              <th key={id}>{label}</th>
            ))}
            <th>Kills</th>
            <th>Deaths</th>
            <th>Damage</th>
          </tr>
        </thead>
        <tbody>
          {result.players.map((player, index) => {
            const character = findCharacter(player.character);
            const isReady = !player.left && !player.bot && readySeats.includes(player.seat);
            const tags = [
              player === own && "You",
              player.bot && "Bot",
              player.left && "Left",
              isReady && "Ready",
            ];
            return (
              <tr key={index} class={`${sideOf(player)} ${player.left ? "down" : ""}`}>
                <td>
                  <span class="member">
                    {hasPlacings(result) && <b class="place">{player.place}</b>}
                    {character && <Portrait character={character} />}
                    <span class="who">
                      <FittedName name={player.name} side="" />{" "}
                      {index === result.best && (
                        <small class="tag best" title="Best player">
                          Best
                        </small>
                      )}
                      {tags.map((tag) => tag && <small class="tag">{tag}</small>)}
                    </span>
                    {player.team === result.winner && !player.left && <Icon name="crown" />}
                  </span>
                </td>
                {figures.map(({ id }) => (
                  <td key={id}>{player.figures[id]}</td>
                ))}
                <td>{player.kills}</td>
                <td>{player.deaths}</td>
                <td>{player.damage}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
