import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import type { ListedMap } from "../../../src/wire/protocol.ts";
import { listMaps } from "../../api.ts";
import { termFor, dateFormat } from "../../language/terms.ts";
import { Field } from "../../ui/parts/fields.tsx";
import { MapDrawing, MapPicture } from "../../ui/parts/map-picture.tsx";
import { Modal } from "../../ui/parts/modal.tsx";
import { closeDialog } from "../choices.ts";
import { draftId, open } from "../current-draft.ts";
import { emptyDraft } from "../drawing/resize.ts";
import { openFile, openServerMap } from "../opening.ts";
import { deleteDraft, listDrafts, loadDraft, type SavedDraft } from "../saving/drafts.ts";
import { Action } from "./action.tsx";
import { EditorIcon } from "./icons.tsx";

export function MapsDialog(): VNode {
  const [listed, setListed] = useState<readonly ListedMap[] | "failed">([]);
  useEffect(() => void listMaps().then(setListed, () => setListed("failed")), []);
  const startEmpty = (): void => {
    open(emptyDraft());
    closeDialog();
  };
  return (
    <Modal title={t("editor.maps")} onClose={closeDialog}>
      <div class="row even">
        <button class="button primary" onClick={startEmpty}>
          <EditorIcon name="plus" /> {t("editor.newMap")}
        </button>
        <label class="button file">
          <EditorIcon name="folder" /> {t("editor.openFile")}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) void openFile(file).then(() => (currentTarget.value = ""));
            }}
          />
        </label>
      </div>
      <small>{t("editor.dropHint")}</small>
      <Drafts />
      <Field label={t("editor.fromCopy")}>
        {listed === "failed" ? (
          <p>{t("connection.noAnswer")}</p>
        ) : (
          <ul class="cards">
            {listed.map(({ id, title, width, height }) => (
              <Card
                key={id}
                title={termFor("map", title ?? id)}
                facts={`${width}×${height}`}
                onClick={() => void openServerMap(id)}
              >
                <MapPicture id={id} />
              </Card>
            ))}
          </ul>
        )}
      </Field>
    </Modal>
  );
}

function Drafts(): VNode | null {
  const [drafts, setDrafts] = useState(listDrafts);
  const resume = (listed: SavedDraft): void => {
    const saved = loadDraft(listed.id) ?? listed;
    if (saved.id !== draftId.value) open(saved.draft, saved);
    closeDialog();
  };
  const discard = ({ id }: SavedDraft): void => {
    if (!confirm(t("editor.confirmDelete"))) return;
    deleteDraft(id);
    if (id === draftId.value) open(emptyDraft());
    setDrafts(listDrafts());
  };
  if (drafts.length === 0) return null;
  return (
    <Field label={t("editor.drafts")}>
      <ul class="cards">
        {drafts.map((saved) => (
          <Card
            key={saved.id}
            title={saved.draft.title ?? t("editor.untitled")}
            facts={dateFormat({ month: "short", day: "numeric", hour: "numeric", minute: "numeric" }).format(
              saved.savedMs,
            )}
            onClick={() => resume(saved)}
            onDelete={() => discard(saved)}
          >
            <MapDrawing rows={saved.draft.map} />
          </Card>
        ))}
      </ul>
    </Field>
  );
}

interface CardProps {
  title: string;
  facts: string;
  onClick: () => void;
  onDelete?: () => void;
  children: ComponentChildren;
}

function Card({ title, facts, onClick, onDelete, children }: CardProps): VNode {
  return (
    <li>
      <button class="card" onClick={onClick}>
        {children}
        <b dir="auto">{title}</b>
        <small>{facts}</small>
      </button>
      {onDelete && (
        <Action icon={<EditorIcon name="bin" />} label={t("editor.delete", { title })} onClick={onDelete} />
      )}
    </li>
  );
}
