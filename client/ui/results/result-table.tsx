import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { findCharacter } from "../../../src/sim/characters.ts";
import { findMode } from "../../../src/sim/modes/index.ts";
import type { MatchResult, PlayerResult } from "../../../src/wire/result.ts";
import { hasPlacings } from "../../history/own-match.ts";
import { figuresOf } from "../../history/verdict.tsx";
import type { Side } from "../../net/frame.ts";
import { sideOfTeam } from "../../net/sides.ts";
import { Icon } from "../parts/icon.tsx";
import { shownName } from "../../language/terms.ts";
import { FittedName } from "../parts/name.tsx";
import { Portrait } from "../parts/pickers.tsx";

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
            <th>{t("label.player")}</th>
            {figures.map(({ id, label }) => (
              <th key={id}>{label}</th>
            ))}
            <th>{t("label.kills")}</th>
            <th>{t("label.deaths")}</th>
            <th>{t("label.damage")}</th>
          </tr>
        </thead>
        <tbody>
          {result.players.map((player, index) => {
            const character = findCharacter(player.character);
            const isReady = !player.left && !player.bot && readySeats.includes(player.seat);
            const tags = [
              player === own && t("tag.you"),
              player.bot && t("tag.bot"),
              player.left && t("tag.left"),
              isReady && t("tag.ready"),
            ];
            return (
              <tr key={index} class={`${sideOf(player)} ${player.left ? "down" : ""}`}>
                <td>
                  <span class="member">
                    {hasPlacings(result) && <b class="place">{player.place}</b>}
                    {character && <Portrait character={character} />}
                    <span class="who">
                      <FittedName name={shownName(player)} side="" />{" "}
                      {index === result.best && (
                        <small class="tag best" title={t("tag.bestPlayer")}>
                          {t("tag.best")}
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
