// The server at a glance.
import type { JSX } from "preact";

import type { Overview as Glance } from "../../api/messages";
import { dateText, numberText } from "../../i18n/wording";
import { explain, t, tOr } from "../../i18n/words";
import { shortPageSize } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { Loaded } from "../../ui/loading";
import { Card, Fact, Figures } from "../../ui/Page";
import { usePolled } from "../../ui/polling";
import { AccountLink } from "../accounts/AccountLink";
import { LastBackup } from "../Backup";
import { EarnerList } from "../Earners";
import { overviewRefreshMs } from "../limits";
import { read } from "../requests";
import { DayGraph } from "./DayGraph";

function Online({ online, online_names }: Glance): JSX.Element {
  const unlisted = online - online_names.length;
  return (
    <Card title={t("company.title")}>
      <ul class="names">
        {online_names.map((name) => (
          <li key={name}>
            <AccountLink name={name} />
          </li>
        ))}
      </ul>
      {unlisted > 0 && <small>{t("overview.moreOnline", { count: unlisted })}</small>}
    </Card>
  );
}

function Refusals({ refusals, refusals_since }: Glance): JSX.Element {
  return (
    <Card title={t("overview.refusals")}>
      <small>{t("overview.since", { time: dateText(refusals_since, "short") })}</small>
      {refusals.length === 0 && <p>{t("overview.noRefusals")}</p>}
      <dl class="facts">
        {refusals.map(({ code, count }) => (
          <Fact key={code} label={tOr(`refused.${code}`, code)}>
            {numberText(count)}
          </Fact>
        ))}
      </dl>
    </Card>
  );
}

function Cards(glance: Glance): JSX.Element {
  const { online, accounts, open_reports, days, backup } = glance;
  return (
    <>
      <Figures
        figures={[
          [t("overview.online"), numberText(online)],
          [t("admin.accounts"), numberText(accounts)],
          [t("admin.reports"), numberText(open_reports)],
        ]}
      />
      {open_reports > 0 && (
        <a class="button primary" href={pathTo("adminSection", "reports")}>
          {t("overview.reportsWait", { count: open_reports })}
        </a>
      )}
      {accounts === 1 && <p class="note">{t("overview.firstSteps")}</p>}
      <div class="columns">
        <DayGraph days={days} of="accounts" />
        <DayGraph days={days} of="games" />
        <Online {...glance} />
        <Card title={t("overview.fastest")}>
          <EarnerList period="week" limit={shortPageSize} />
        </Card>
        <Refusals {...glance} />
        <Card title={t("admin.backup")}>
          <LastBackup {...backup} />
          {backup.downloadable && <a href={pathTo("adminSection", "backup")}>{t("backup.make")}</a>}
        </Card>
      </div>
    </>
  );
}

export function Overview(): JSX.Element {
  const glance = usePolled(() => read<Glance>("overview"), overviewRefreshMs);
  const { value, failure } = glance;
  return (
    <>
      {value && failure !== undefined && <p class="note error">{explain(failure)}</p>}
      <Loaded from={glance}>{(found) => <Cards {...found} />}</Loaded>
    </>
  );
}
