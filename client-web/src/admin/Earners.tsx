// Accounts by how fast they earn points, which is how a script shows.
import type { JSX } from "preact";

import type { Earner, Earners as Listed } from "../api/messages";
import { numberText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pageSize } from "../limits";
import { choose, chosen } from "../pages/players/query";
import { Segments } from "../ui/controls";
import { Loaded } from "../ui/loading";
import { Card } from "../ui/Page";
import { usePolled } from "../ui/polling";
import { AccountLink } from "./accounts/AccountLink";
import { PlainAction } from "./accounts/moderation";
import { humanPointsPerMinute, overviewRefreshMs } from "./limits";
import { read } from "./requests";

const periods = ["week", "day", "month"] as const;

function EarnerRow({ earner, onDone }: { earner: Earner; onDone: () => void }): JSX.Element {
  const { name, points, wins, points_per_minute } = earner;
  return (
    <li class="row">
      <div>
        <span>
          <AccountLink name={name} />{" "}
          <span class={points_per_minute > humanPointsPerMinute ? "badge bad" : "badge"}>
            {t("earners.rate", { rate: numberText(points_per_minute) })}
          </span>
        </span>
        <small>{t("earners.total", { points: numberText(points), wins })}</small>
      </div>
      <PlainAction kind="voidPoints" name={name} onDone={onDone} />
    </li>
  );
}

export function EarnerList({ period, limit }: { period: string; limit: number }): JSX.Element {
  const list = usePolled(() => read<Listed>("earners", { period, limit }), overviewRefreshMs);
  const show = ({ players }: Listed): JSX.Element => (
    <>
      {players.length === 0 && <p class="empty">{t("earners.none")}</p>}
      <ul class="rows">
        {players.map((earner) => (
          <EarnerRow key={earner.name} earner={earner} onDone={list.reload} />
        ))}
      </ul>
    </>
  );
  return <Loaded from={list}>{show}</Loaded>;
}

export function Earners(): JSX.Element {
  const period = chosen("period", periods);
  return (
    <Card>
      <p>{t("earners.text", { rate: humanPointsPerMinute })}</p>
      <Segments
        label={t("standing.period")}
        options={["day", "week", "month"]}
        value={period}
        wording={(it) => t(`earners.${it}`)}
        onChange={(it) => choose({ period: it })}
      />
      <EarnerList key={period} period={period} limit={pageSize} />
    </Card>
  );
}
