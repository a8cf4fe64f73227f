// The way in to the lessons, the puzzles, the analysis board and record files.
import type { JSX } from "preact";

import { lessons, shippedPuzzles } from "../engine/facts";
import { t } from "../i18n/words";
import { progress } from "../local/progress";
import { pathTo } from "../navigation/paths";
import { Icon, type IconName } from "../ui/Icon";
import { Card, Page } from "../ui/Page";
import { isSolved } from "./exercises/sets";
import { useRecordDrops } from "./records/opened";
import { WaitingExercises } from "./shared/WaitingExercises";

interface WayProps {
  page: "puzzles" | "analysis" | "studies" | "records" | "history";
  icon: IconName;
  title: string;
  text: string;
}

function Way({ page, icon, title, text }: WayProps): JSX.Element {
  return (
    <a class="tile way" href={pathTo(page)}>
      <Icon name={icon} />
      <strong>{title}</strong>
      <small>{text}</small>
    </a>
  );
}

export function LearnPage(): JSX.Element {
  useRecordDrops();
  const puzzles = shippedPuzzles();
  const solved = { solved: puzzles.filter(isSolved).length, count: puzzles.length };

  return (
    <Page title={t("page.learn")}>
      <WaitingExercises />
      <Card title={t("lesson.all")}>
        <ol class="rows">
          {lessons().map(({ tip }, index) => (
            <li>
              <a class="row" href={pathTo("lesson", tip)}>
                <span class="ordinal">{index + 1}</span>
                <div>
                  <strong>{t(`tip.${tip}`)}</strong>
                  <small>{t(`tip.${tip}.gist`)}</small>
                </div>
                {progress.value.lessons.includes(tip) && (
                  <span class="badge good">{t("lesson.done")}</span>
                )}
              </a>
            </li>
          ))}
        </ol>
      </Card>
      <div class="ways">
        <Way
          page="puzzles"
          icon="bulb"
          title={t("page.puzzles")}
          text={t("puzzle.tally", solved)}
        />
        <Way page="history" icon="chart" title={t("page.review")} text={t("review.hint")} />
        <Way
          page="analysis"
          icon="grid"
          title={t("home.analysis")}
          text={t("home.analysis.hint")}
        />
        <Way page="studies" icon="book" title={t("page.studies")} text={t("studies.hint")} />
        <Way page="records" icon="file" title={t("page.records")} text={t("records.hint")} />
      </div>
    </Page>
  );
}
