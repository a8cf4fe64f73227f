// The editor's dialogs: a label's text, and the list of keys.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { noteLimits } from "../../limits";
import type { Point } from "../../terms";
import { Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { Fact } from "../../ui/Page";
import { type Command, keys } from "./commands";
import type { Editing } from "./editing";

interface LabelProps {
  editing: Editing;
  at: Point;
  onClose: () => void;
}

export function LabelDialog({ editing, at, onClose }: LabelProps): JSX.Element {
  const { labels } = editing.view.notes;
  const isFree = (letter: string): boolean => labels.every(({ text }) => text !== letter);
  const offered =
    labels.find((label) => label.at === at)?.text ?? [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(isFree);
  const submit = (field: Fields): Promise<void> => {
    editing.edit("label", at, field("label"));
    return Promise.resolve(onClose());
  };

  return (
    <Dialog title={t("editor.labelAt", { point: at })} onClose={onClose}>
      <Form action={t("analysis.done")} onSubmit={submit}>
        <Field
          name="label"
          label={t("command.label")}
          hint={t("editor.labelHint")}
          defaultValue={offered}
          maxLength={noteLimits.label}
          autocomplete="off"
          autofocus
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Form>
    </Dialog>
  );
}

const keyCaps: Record<string, string> = {
  arrowup: "↑",
  arrowdown: "↓",
  pageup: "Page Up",
  pagedown: "Page Down",
  escape: "Esc",
};

function keyCap(key: string): string {
  return keyCaps[key] ?? key.replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const lines: [string, string[]][] = [
    [t("replay.previous"), ["←"]],
    [t("replay.next"), ["→"]],
    [t("replay.first"), ["Home"]],
    [t("replay.last"), ["End"]],
    ...(Object.keys(keys) as Command[]).map((name): [string, string[]] => [
      t(`command.${name}`),
      keys[name].map(keyCap),
    ]),
  ];

  return (
    <Dialog title={t("command.keys")} onClose={onClose}>
      <dl class="facts keys">
        {lines.map(([label, caps]) => (
          <Fact label={label}>
            {caps.map((cap) => (
              <kbd>{cap}</kbd>
            ))}
          </Fact>
        ))}
      </dl>
      <small>{t("editor.boardKeys")}</small>
    </Dialog>
  );
}
