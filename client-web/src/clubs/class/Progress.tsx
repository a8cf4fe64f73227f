// What each pupil has done, on the screen and as a file for a spreadsheet.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import type { ClassProgress, Club, PupilProgress, Versus } from "../../api/messages";
import { requestFile } from "../../api/rest";
import { saveFile } from "../../device/save-file";
import { spreadsheetQuery } from "../../i18n/spreadsheets";
import { dateText, numberText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { account, getAsMe } from "../../online/session";
import { Button } from "../../ui/controls";
import type { Slice } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card } from "../../ui/Page";
import { PolledPages } from "../../ui/PolledPages";
import { clubRoute } from "../requests";

type Row = PupilProgress & { totals: Pick<ClassProgress, "lessons" | "rungs"> };

async function fetchRows(id: string, cursor: string | null): Promise<Slice<Row>> {
  const page = await getAsMe<ClassProgress>(clubRoute(id, "progress"), { cursor });
  const { pupils, next, ...totals } = page;
  return { items: pupils.map((pupil) => ({ ...pupil, totals })), next };
}

async function download({ id, name }: Club): Promise<void> {
  const options = { token: account.value?.token, query: spreadsheetQuery() };
  saveFile(await requestFile("GET", clubRoute(id, "progress.csv"), options), `${name}.csv`);
}

function scoreText({ wins, losses, draws }: Versus): string {
  return [wins, losses, draws].join("–");
}

const cells = {
  lessons: ({ lessons, totals }) => `${lessons}/${totals.lessons}`,
  puzzles: ({ puzzles }) => numberText(puzzles),
  puzzleRating: ({ puzzle_rating }) => puzzle_rating ?? "–",
  ladder: ({ ladder, totals }) => `${ladder}/${totals.rungs}`,
  practice: ({ practice }) => scoreText(practice),
  games: ({ games, name }) => <a href={pathTo("player", name)}>{scoreText(games)}</a>,
  points: ({ points }) => numberText(points),
  seen: ({ last_seen_at }) => (last_seen_at ? dateText(last_seen_at) : t("pupils.never")),
} satisfies Record<string, (row: Row) => ComponentChildren>;

const columns = Object.keys(cells) as (keyof typeof cells)[];

function Table({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <table class="standings class-progress">
      <thead>
        <tr>
          <th class="name">{t("pupils.pupil")}</th>
          {columns.map((column) => (
            <th>{t(`pupils.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">
              <bdi>{row.real_name}</bdi> <small>{row.name}</small>
            </th>
            {columns.map((column) => (
              <td data-label={t(`pupils.${column}`)}>{cells[column](row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Progress({ club }: { club: Club }): JSX.Element {
  const [isFetching, setFetching] = useState(false);
  const save = (): void => {
    setFetching(true);
    attempt(download(club).finally(() => setFetching(false)));
  };

  return (
    <Card>
      <div class="spread">
        <small>{t("pupils.legend")}</small>
        <Button icon="download" disabled={isFetching} onClick={save}>
          {t("pupils.download")}
        </Button>
      </div>
      <PolledPages load={(cursor) => fetchRows(club.id, cursor)} whenEmpty={t("class.empty")}>
        {(rows) => <Table rows={rows} />}
      </PolledPages>
    </Card>
  );
}
