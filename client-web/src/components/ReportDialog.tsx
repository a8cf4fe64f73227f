// Telling the moderators about a player.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { NewReport } from "../api/messages";
import { playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { longestReport } from "../limits";
import { hasRoles } from "../online/server-info";
import { identity, requestAsMe } from "../online/session";
import { Refusal } from "../refusal";
import { Dialog } from "../ui/Dialog";
import { type Fields, Form } from "../ui/Form";
import { notify } from "../ui/notices";
import { Select } from "../ui/Select";
import { TextArea } from "../ui/TextArea";
import { isHouseBot } from "./players";

/** Those of `names` whom the player can report, each once. */
export function reportable(names: (string | null)[]): string[] {
  const me = identity.value;
  if (!me || !hasRoles.value) return [];

  const isPerson = (name: string): boolean => !isHouseBot(name) && !name.startsWith("Computer~");
  return [...new Set(names)].filter(
    (name): name is string => name !== null && name !== me.name && isPerson(name),
  );
}

interface Props {
  /** Whom it may be about, the likeliest first. */
  names: string[];
  game?: string;
  onClose: () => void;
}

export function ReportDialog({ names, game, onClose }: Props): JSX.Element {
  const [name, setName] = useState(names[0] ?? "");

  const submit = async (field: Fields): Promise<void> => {
    const report: NewReport = { name, game, text: field("text").trim() };
    if (!report.text) throw new Refusal("empty_report");

    await requestAsMe("POST", "reports", report);
    notify(() => t("report.sent"));
    onClose();
  };

  return (
    <Dialog title={t("report.named", { name: playerText(name) })} onClose={onClose}>
      <Form action={t("report.send")} onSubmit={submit}>
        {names.length > 1 && (
          <Select
            label={t("standing.player")}
            options={names}
            value={name}
            wording={playerText}
            onChange={setName}
          />
        )}
        <TextArea
          label={t("report.what")}
          hint={t(game ? "report.withChat" : "report.withoutChat")}
          name="text"
          maxLength={longestReport}
        />
      </Form>
    </Dialog>
  );
}
