import type { VNode } from "preact";
import type { Member } from "../../net/frame.ts";
import { sideOf } from "../teams.ts";
import { Portrait } from "./pickers.tsx";

/** Isolated, so that a right-to-left name does not turn the words around it. */
export function Name({ member }: { member: Member }): VNode {
  return <bdi class={`name ${sideOf(member)}`}>{member.name}</bdi>;
}

/** Someone in a list. */
export function Who({ member, host }: { member: Member; host: string | undefined }): VNode {
  const tags = [
    sideOf(member) === "self" && "You",
    member.sessionId === host && "Host",
    member.bot && "Bot",
    !member.connected && !member.bot && "Away",
    member.wantsAgain && !member.bot && "Ready",
  ];
  return (
    <>
      <Portrait character={member.character} />
      <span class="who">
        <Name member={member} /> {tags.map((tag) => tag && <small class="tag">{tag}</small>)}
      </span>
    </>
  );
}
