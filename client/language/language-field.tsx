import type { VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { words } from "../../src/language/words.ts";
import { Choice, Field } from "../ui/parts/fields.tsx";
import { changeLanguage } from "./choice.ts";

export function LanguageField(): VNode {
  return (
    <Field label={t("settings.language")}>
      <Choice
        label={t("settings.language")}
        look="segments"
        options={Object.keys(words.names)}
        value={words.language}
        onChange={changeLanguage}
      >
        {(language) => <span lang={language}>{words.names[language]}</span>}
      </Choice>
    </Field>
  );
}
