import type { VNode } from "preact";
import type { Member } from "../../net/frame.ts";
import { sideOf } from "../teams.ts";

/** Isolated, so that a right-to-left name does not turn the words around it. */
export function Name({ member }: { member: Member }): VNode {
  return <bdi class={`name ${sideOf(member)}`}>{member.name}</bdi>;
}

/** What else there is to know about someone in a list. */
export function Tags({ member, host }: { member: Member; host: string | undefined }): VNode {
  const tags = [
    sideOf(member) === "self" && "You",
    member.sessionId === host && "Host",
    member.bot && "Bot",
    !member.connected && !member.bot && "Away",
    member.wantsAgain && !member.bot && "Ready",
  ];
  return <>{tags.map((tag) => tag && <small class="tag">{tag}</small>)}</>;
}
