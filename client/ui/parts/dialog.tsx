import type { VNode } from "preact";
import { dialog } from "../panels.ts";
import { Modal, type ModalProps } from "./modal.tsx";

/** One of the game's dialogs. `onClose` is for one that `dialog` does not name. */
export function Dialog(props: Omit<ModalProps, "onClose"> & Partial<ModalProps>): VNode {
  return <Modal {...props} onClose={props.onClose ?? (() => (dialog.value = undefined))} />;
}
