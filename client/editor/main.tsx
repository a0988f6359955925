import "./saving/no-eval.ts";
import { render } from "preact";
import { applyLanguage } from "../language/choice.ts";
import { resumeWork } from "./current-draft.ts";
import { Editor } from "./editor.tsx";
import { followMapLink, openFile } from "./opening.ts";
import { onKeyDown } from "./shortcuts.ts";

applyLanguage();
resumeWork();
followMapLink();
addEventListener("hashchange", followMapLink);
addEventListener("keydown", onKeyDown);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
});
render(<Editor />, document.body);
