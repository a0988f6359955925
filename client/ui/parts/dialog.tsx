import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../panels.ts";
import { IconButton } from "./icon.tsx";

interface Props {
  title: string;
  /** For one that `dialog` does not name. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** A modal `<dialog>`: the browser keeps the focus inside it, and Escape closes it. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      class="panel"
      aria-label={title}
      onClose={onClose ?? (() => (dialog.value = undefined))}
    >
      <header class="bar">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => element.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
