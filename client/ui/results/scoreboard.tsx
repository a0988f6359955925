import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import type { Standing } from "../readout.ts";
import { isSeated, ranking, sideOf } from "../teams.ts";
import { Icon } from "../parts/icon.tsx";
import { Who } from "../parts/name.tsx";

export function Scoreboard({ match }: { match: Standing }): VNode {
  const watchers = match.roster.filter((member) => !isSeated(member));
  return (
    <div class="scoreboard">
      <table>
        <thead>
          <tr>
            <th>{t("label.player")}</th>
            <th>{t("label.kills")}</th>
            <th>{t("label.deaths")}</th>
          </tr>
        </thead>
        <tbody>
          {ranking(match).map((member) => (
            <tr key={member.sessionId} class={`${sideOf(member)} ${member.alive ? "" : "down"}`}>
              <td>
                <span class="member">
                  <Who member={member} host={match.host} />
                </span>
              </td>
              <td>{member.kills}</td>
              <td>{member.deaths}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {watchers.length > 0 && (
        <p class="watchers">
          <Icon name="eye" />
          {watchers.map(({ name, sessionId }) => (
            <bdi key={sessionId}>{name}</bdi>
          ))}
        </p>
      )}
    </div>
  );
}
