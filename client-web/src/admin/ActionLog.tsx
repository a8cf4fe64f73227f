// Who did what.
import type { JSX } from "preact";

import type { ActionLog as Listed, LoggedAction } from "../api/messages";
import { dateText, playerText } from "../i18n/wording";
import { t, tOr } from "../i18n/words";
import { roleText } from "../online/roles";
import { Paged } from "../ui/loading";
import { Card } from "../ui/Page";
import { pagesOf } from "./requests";

/** A setting's texts are the host's own words, and its other values are the server's. */
function settingText({ subject, detail }: LoggedAction): string {
  const isText = subject === "name" || subject === "announcement";
  const value = isText ? `“${detail}”` : tOr(`setting.value.${detail}`, detail);
  return `${tOr(`setting.${subject}`, subject)}: ${value}`;
}

/** An action that this version has no words for is told in the server's. */
function deedText(line: LoggedAction): string {
  const { action, subject, detail, summary } = line;
  if (action === "setting") return settingText(line);

  const values = { subject: playerText(subject), detail, role: roleText(detail) };
  return tOr(`log.${action}`, summary, values);
}

/** These have someone's own words as their detail. */
const explained = ["ban", "mute", "close_report"];

function LogRow(line: LoggedAction): JSX.Element {
  const { at, by, action, detail } = line;
  return (
    <li class="row">
      <div>
        <span>
          {deedText(line)} {detail && explained.includes(action) && <q dir="auto">{detail}</q>}
        </span>
        <small>
          <strong>{by ?? t("log.shell")}</strong> · {dateText(at, "short")}
        </small>
      </div>
    </li>
  );
}

export function ActionLog(): JSX.Element {
  const load = pagesOf("log", (page: Listed) => page.actions);
  return (
    <Card>
      <Paged load={load} whenEmpty={t("log.none")}>
        {(lines) => <ul class="rows">{lines.map(LogRow)}</ul>}
      </Paged>
    </Card>
  );
}
