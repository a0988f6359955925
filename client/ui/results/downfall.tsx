import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { rich } from "../../language/rich.ts";
import { characterWords } from "../../language/terms.ts";
import { readout } from "../readout.ts";
import { Name } from "../parts/name.tsx";
import { Portrait } from "../parts/pickers.tsx";

/** Who felled the local player, and with what. It shows for as long as they are down. */
export function Downfall(): VNode | null {
  const kill = readout.downfall.value;
  if (!kill) return null;
  const { by, special } = kill;
  if (!by) return <div class="downfall">{t("downfall.gas")}</div>;
  return (
    <div class="downfall member">
      <Portrait character={by.character} />
      <span class="who">
        {rich("downfall.by", { name: <Name member={by} /> })}
        <small>{characterWords(by.character, special ? "specialBlurb" : "attackBlurb")}</small>
      </span>
    </div>
  );
}
