import type { VNode } from "preact";

interface ActionProps {
  icon: VNode;
  label: string;
  /** Shown beside the icon where there is room. */
  caption?: string;
  look?: string;
  disabled?: boolean;
  onClick: () => void;
}

export function Action({ icon, label, caption, look = "", disabled, onClick }: ActionProps): VNode {
  return (
    <button
      class={`button action ${look}`}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      {icon}
      {caption && <span>{caption}</span>}
    </button>
  );
}
