import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import type { Member } from "../../net/frame.ts";
import { sideOf } from "../teams.ts";
import { Portrait } from "./pickers.tsx";

/** Isolated, so that a right-to-left name does not turn the words around it. */
export function Name({ member }: { member: Member }): VNode {
  return <FittedName name={member.name} side={sideOf(member)} />;
}

/** On a phone, a table gives a wider name a line to itself. */
const LONG_EMS = 7;
const ruler = document.createElement("canvas").getContext("2d");

/** Its style shrinks it to the width of its container, so that it stays on one line. */
export function FittedName({ name, side }: { name: string; side: string }): VNode {
  const ems = useMemo(() => {
    if (ruler) ruler.font = "800 100px system-ui, sans-serif";
    return (ruler?.measureText(name).width ?? 0) / 100;
  }, [name]);
  return (
    <bdi class={`name ${side} ${ems > LONG_EMS ? "long" : ""}`} style={{ "--ems": ems }}>
      {name}
    </bdi>
  );
}

/** Someone in a list. */
export function Who({ member, host }: { member: Member; host: string | undefined }): VNode {
  const tags = [
    sideOf(member) === "self" && t("tag.you"),
    member.sessionId === host && t("tag.host"),
    member.bot && t("tag.bot"),
    !member.connected && !member.bot && t("tag.away"),
    member.wantsAgain && !member.bot && t("tag.ready"),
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
