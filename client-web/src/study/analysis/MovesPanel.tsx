// The tree, what is written about the position, and the tools that change both.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { noteLimits } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { Button, IconButton } from "../../ui/controls";
import type { IconName } from "../../ui/Icon";
import { standingOf } from "../shared/OnServer";
import { SetExercise } from "../shared/SetExercise";
import type { OpenStudy } from "../studies/open-study";
import { Rename } from "../studies/Rename";
import type { Command, Commands } from "./commands";
import type { Editing } from "./editing";
import { Outline } from "./Outline";

const tools: [Command, IconName][] = [
  ["label", "label"],
  ["triangle", "triangle"],
  ["square", "square"],
  ["circle", "circle"],
  ["cross", "close"],
];

const branchCommands: [Command, IconName][] = [
  ["promote", "up"],
  ["makeMain", "top"],
  ["remove", "bin"],
];

function Comment({ editing }: { editing: Editing }): JSX.Element {
  const { comment } = editing.view.notes;
  // The tree trims a comment, so the field keeps what was typed while it differs only by space.
  const [typed, setTyped] = useState("");
  const squeezed = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const isTyped = typed !== "" && squeezed(typed) === squeezed(comment);

  return (
    <textarea
      class="comment"
      rows={2}
      aria-label={t("command.comment")}
      placeholder={t("command.comment")}
      maxLength={noteLimits.comment}
      value={isTyped ? typed : comment}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        editing.edit("comment", "", value);
      }}
      onBlur={() => setTyped("")}
    />
  );
}

function Transposition({ editing }: { editing: Editing }): JSX.Element | null {
  const { transposed, notes } = editing.view;
  if (!transposed) return null;

  const { comment } = transposed.notes;
  return (
    <div class="transposition">
      {comment !== notes.comment && comment && <blockquote>{comment}</blockquote>}
      <Button look="quiet" icon="link" onClick={() => editing.goToNode(transposed.node)}>
        {t("editor.transposed")}
      </Button>
    </div>
  );
}

function Saving({ study }: { study: OpenStudy }): JSX.Element {
  const entry = study.entry.value;
  const [isRenaming, setRenaming] = useState(false);
  if (!entry) return <small>{t("editor.notSaved")}</small>;

  return (
    <div class="saving">
      <small>
        <strong>{entry.name}</strong> · {t(study.isSaved ? "editor.saved" : "editor.saving")}
        {entry.remote && ` · ${standingOf(entry)}`}
      </small>
      <IconButton icon="pencil" label={t("studies.rename")} onClick={() => setRenaming(true)} />
      {isRenaming && <Rename entry={entry} onClose={() => setRenaming(false)} />}
    </div>
  );
}

interface Props {
  editing: Editing;
  commands: Commands;
  tool: Command;
}

export function MovesPanel({ editing, commands, tool }: Props): JSX.Element {
  const pressing = (name: Command): { disabled: boolean; onClick: () => void } => ({
    disabled: !commands[name],
    onClick: () => commands[name]?.(),
  });

  return (
    <>
      <Outline editing={editing} />
      <Comment editing={editing} />
      <Transposition editing={editing} />
      <div class="tools" role="group" aria-label={t("editor.tools")}>
        {tools.map(([name, icon]) => (
          <IconButton
            icon={icon}
            label={t(`command.${name}`)}
            isOn={tool === name}
            {...pressing(name)}
          />
        ))}
        {branchCommands.map(([name, icon]) => (
          <IconButton icon={icon} label={t(`command.${name}`)} {...pressing(name)} />
        ))}
      </div>
      <Saving study={editing.study} />
      <div class="buttons fill">
        <Button {...pressing("drill")}>{t("command.drill")}</Button>
        <Button {...pressing("keys")}>{t("command.keys")}</Button>
        <a class="button" href={pathTo("studies")}>
          {t("page.studies")}
        </a>
      </div>
      <SetExercise editing={editing} />
    </>
  );
}
