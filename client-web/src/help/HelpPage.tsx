// How to play, the strategy tips, Renju's openings, the FAQ, and the guides to tournaments and for teachers.
import type { JSX } from "preact";

import { t } from "../i18n/words";
import { route } from "../navigation/router";
import { Card, Page } from "../ui/Page";
import { goalDiagram, tipDiagrams } from "./diagrams";
import { HelpTabs } from "./HelpTabs";
import { Openings } from "./Openings";
import { Illustrated, Prose } from "./parts";

const howToPlay = [
  "help.placing",
  "help.computer",
  "help.ladder",
  "help.people",
  "help.slow",
  "help.rules",
] as const;

const questions = [
  "faq.overline",
  "faq.advantage",
  "faq.offline",
  "faq.noPoints",
  "faq.account",
  "faq.nobody",
  "faq.leaving",
  "faq.rating",
  "faq.renju",
  "faq.progress",
  "faq.forgot",
  "faq.report",
  "faq.stored",
  "faq.kept",
  "faq.pupil",
] as const;

const guide = [
  "teachers.start",
  "teachers.pupils",
  "teachers.cards",
  "teachers.lesson",
  "teachers.safety",
  "teachers.trouble",
  "teachers.end",
] as const;

const tournaments = [
  "tournamentHelp.playing",
  "tournamentHelp.formats",
  "tournamentHelp.ties",
  "tournamentHelp.organising",
  "tournamentHelp.room",
] as const;

type Topic = (typeof howToPlay | typeof questions | typeof guide | typeof tournaments)[number];
type Tip = keyof typeof tipDiagrams;

function Topics({ topics }: { topics: readonly Topic[] }): JSX.Element {
  return (
    <Card>
      {topics.map((topic) => (
        <Prose title={t(`${topic}.title`)} text={t(`${topic}.text`)} />
      ))}
    </Card>
  );
}

function Tips(): JSX.Element[] {
  return (Object.keys(tipDiagrams) as Tip[]).map((tip, index) => {
    const title = `${index + 1}. ${t(`tip.${tip}`)}`;
    return (
      <Illustrated
        title={title}
        text={t(`tip.${tip}.text`)}
        caption={t(`tip.${tip}.caption`)}
        diagram={tipDiagrams[tip]}
      />
    );
  });
}

export function HelpPage(): JSX.Element {
  const { page } = route.value;
  const hasOwnTitle =
    page === "tips" ||
    page === "openingHelp" ||
    page === "faq" ||
    page === "teachers" ||
    page === "tournamentHelp";

  return (
    <Page title={t(hasOwnTitle ? `help.${page}` : "help.howToPlay")}>
      <HelpTabs />
      {page === "help" && (
        <Illustrated
          title={t("help.goal.title")}
          text={t("help.goal.text")}
          caption={t("help.goal.caption")}
          diagram={goalDiagram}
        />
      )}
      {page === "help" && <Topics topics={howToPlay} />}
      {page === "tips" && <Tips />}
      {page === "openingHelp" && <Openings />}
      {page === "faq" && <Topics topics={questions} />}
      {page === "teachers" && <Topics topics={guide} />}
      {page === "tournamentHelp" && <Topics topics={tournaments} />}
    </Page>
  );
}
