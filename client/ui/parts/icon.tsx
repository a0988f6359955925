import type { VNode } from "preact";
import type { ModeId } from "../../../src/sim/modes/index.ts";
import type { Mode } from "../../../src/sim/modes/mode.ts";
import { MODE_ICONS } from "../../modes/icons.ts";
import { ICON_PATHS } from "./icon-paths.ts";

type IconName = keyof typeof ICON_PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return <Strokes path={ICON_PATHS[name]} />;
}

export function ModeIcon({ mode }: { mode: Pick<Mode, "id"> }): VNode {
  return <Strokes path={MODE_ICONS[mode.id as ModeId] ?? ICON_PATHS.flag} />;
}

export function Strokes({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: ButtonProps): VNode {
  return (
    <button type="button" class="button square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
