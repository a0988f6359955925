import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { IconButton } from "./icon.tsx";

export interface ModalProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal `<dialog>`: the browser keeps the focus inside it, and Escape closes it. */
export function Modal({ title, onClose, children }: ModalProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} class="panel" aria-label={title} onClose={onClose}>
      <header class="bar">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("action.close")} onClick={() => element.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
