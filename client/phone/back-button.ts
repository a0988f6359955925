import { computed } from "@preact/signals";
import { catchBack, onBack } from "./address.ts";
import { leave, status } from "../current-room.ts";
import { dialog, isInLobby, isInRoom, menuPage } from "../ui/panels.ts";

const hasPreviousScreen = computed(
  () => !!dialog.value || menuPage.value !== "home" || status.value.is !== "left",
);

function goBack(): void {
  const open = document.querySelector<HTMLDialogElement>("dialog[open]");
  if (dialog.value) dialog.value = undefined;
  else if (open) open.close();
  else if (isInRoom.value && !isInLobby.value) dialog.value = "menu";
  else if (status.value.is !== "left") leave();
  else menuPage.value = "home";
}

/** Back goes to the previous screen, and in a match it opens the menu. */
export function handleBackButton(): void {
  const catchIfNeeded = (): unknown => hasPreviousScreen.value && catchBack();
  hasPreviousScreen.subscribe(catchIfNeeded);
  onBack(() => {
    if (!hasPreviousScreen.value) return false;
    goBack();
    catchIfNeeded();
    return true;
  });
}
