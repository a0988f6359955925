import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { show } from "./board.ts";

interface Props extends Omit<ButtonHTMLAttributes, "onClick" | "disabled"> {
  run: () => Promise<unknown>;
  disabled?: boolean;
  /** Asked first, for an action that cannot be undone. */
  confirm?: string;
  /** Each click counts, as on a stepper. */
  repeats?: boolean;
}

/** `detail` counts the clicks of a double click, whatever has come under the pointer since the first. */
export const isRepeat = (event: MouseEvent): boolean => event.detail > 1;

/** Does its work once: it ignores a double click's second half, and any press until the page shows the outcome. */
export function ActionButton({ run, confirm, repeats, ...button }: Props): JSX.Element {
  const isBusy = useSignal(false);
  const isAsking = useSignal(false);
  // The question lapses with its action, or a late answer would end the next match.
  useLayoutEffect(() => void (isAsking.value = false), [button.disabled]);
  const act = (): void => {
    isAsking.value = false;
    if (isBusy.value) return;
    isBusy.value = true;
    void show(run()).then(() => (isBusy.value = false));
  };
  const onClick = (event: MouseEvent): void => {
    if (isBusy.value || (isRepeat(event) && !repeats)) return;
    if (confirm) isAsking.value = true;
    else act();
  };
  return (
    <>
      <button type="button" {...button} onClick={onClick} />
      {isAsking.value && <Question text={confirm} onYes={act} onNo={() => (isAsking.value = false)} />}
    </>
  );
}

function Question({
  text,
  onYes,
  onNo,
}: {
  text?: string;
  onYes: () => void;
  onNo: () => void;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="panel" role="alertdialog" aria-label={text} onClose={onNo}>
      <p>{text}</p>
      <div class="row">
        <button type="button" onClick={(event) => isRepeat(event) || dialog.current?.close()}>
          Cancel
        </button>
        <button type="button" class="danger" onClick={(event) => isRepeat(event) || onYes()}>
          Confirm
        </button>
      </div>
    </dialog>
  );
}
