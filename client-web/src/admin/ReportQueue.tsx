// Players' reports, each with its chat, and what a moderator can do about it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Report, ReportChange, Reports } from "../api/messages";
import { dateText, playerText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { choose, chosen } from "../pages/players/query";
import { Button, Segments } from "../ui/controls";
import { Field } from "../ui/Form";
import { attempt } from "../ui/notices";
import { PolledPages } from "../ui/PolledPages";
import { AccountLink, isDeleted } from "./accounts/AccountLink";
import { Ban, Mute } from "./accounts/moderation";
import { Action } from "./Action";
import { longestReason } from "./limits";
import { change, pagesOf } from "./requests";

const statuses = ["open", "closed"] as const;

function Evidence({ name, game, chat }: Report): JSX.Element | null {
  if (!game && chat.length === 0) return null;
  if (chat.length === 0) return <small>{t("reports.noChat")}</small>;

  return (
    <div class="lines evidence" role="group" tabIndex={0} aria-label={t("chat.title")}>
      {chat.map(({ from, text, channel, said_at }) => (
        <p class={from === name ? "accused" : undefined} title={dateText(said_at, "short")}>
          <strong>{playerText(from)}</strong>{" "}
          {channel === "spectators" && <small>{t("reports.spectator")} </small>}
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

interface Props {
  report: Report;
  onMoved: () => void;
}

function Decision({ report: { id, name, status }, onMoved }: Props): JSX.Element {
  const decide = (decision: ReportChange): Promise<unknown> =>
    change("PUT", `reports/${encodeURIComponent(id)}`, decision);

  if (status === "closed") {
    const reopen = (): void => attempt(decide({ status: "open" }).then(onMoved));
    return <Button onClick={reopen}>{t("reports.reopen")}</Button>;
  }
  return (
    <>
      {!isDeleted(name) && <Mute name={name} />}
      {!isDeleted(name) && <Ban name={name} />}
      <Action
        label={t("reports.close")}
        subject={playerText(name)}
        text={t("reports.close.text")}
        work={(field) => decide({ status: "closed", note: field("note").trim() || null })}
        onDone={onMoved}
      >
        <Field label={t("reports.note")} name="note" maxLength={longestReason} />
      </Action>
    </>
  );
}

function ReportCard({ report, onMoved }: Props): JSX.Element {
  const { name, reporter, game, text, created_at, closed_by, note } = report;
  return (
    <article class="card stack report">
      <div>
        <h2>
          <AccountLink name={name} />
        </h2>
        <small>
          {t("reports.by", { name: playerText(reporter), time: dateText(created_at, "short") })}
        </small>
      </div>
      <p dir="auto">{text}</p>
      <Evidence {...report} />
      {game && <a href={pathTo("game", game)}>{t("reports.game")}</a>}
      {closed_by && (
        <p class="note">
          {t("reports.closedBy", { name: closed_by })} <bdi>{note}</bdi>
        </p>
      )}
      <div class="buttons">
        <Decision report={report} onMoved={onMoved} />
      </div>
    </article>
  );
}

export function ReportQueue(): JSX.Element {
  const status = chosen("status", statuses);
  const [moves, setMoves] = useState(0);
  const card = (report: Report): JSX.Element => (
    <ReportCard key={report.id} report={report} onMoved={() => setMoves(moves + 1)} />
  );
  const load = pagesOf("reports", (page: Reports) => page.reports, { status });

  return (
    <>
      <Segments
        label={t("reports.show")}
        options={statuses}
        value={status}
        wording={(it) => t(`reports.${it}`)}
        onChange={(it) => choose({ status: it })}
      />
      <PolledPages key={status} cue={moves} load={load} whenEmpty={t(`reports.${status}.none`)}>
        {(reports) => reports.map(card)}
      </PolledPages>
    </>
  );
}
