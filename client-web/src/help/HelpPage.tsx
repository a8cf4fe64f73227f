// How to play, the strategy tips, the FAQ, and the guides to tournaments and for teachers.
import type { JSX } from "preact";

import { Picture, type PictureProps } from "../board/Picture";
import { t } from "../i18n/words";
import { route } from "../navigation/router";
import { Card, Page } from "../ui/Page";
import { goalDiagram, tipDiagrams } from "./diagrams";
import { HelpTabs } from "./HelpTabs";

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

/** An empty line in `text` starts a new paragraph. */
function Prose({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <div class="prose">
      <h2>{title}</h2>
      {text.split("\n\n").map((paragraph) => (
        <p>{paragraph}</p>
      ))}
    </div>
  );
}

function Topics({ topics }: { topics: readonly Topic[] }): JSX.Element {
  return (
    <Card>
      {topics.map((topic) => (
        <Prose title={t(`${topic}.title`)} text={t(`${topic}.text`)} />
      ))}
    </Card>
  );
}

interface IllustratedProps {
  title: string;
  topic: "help.goal" | `tip.${Tip}`;
  diagram: PictureProps;
}

function Illustrated({ title, topic, diagram }: IllustratedProps): JSX.Element {
  return (
    <section class="card illustrated">
      <Prose title={title} text={t(`${topic}.text`)} />
      <figure>
        <Picture {...diagram} />
        <figcaption>{t(`${topic}.caption`)}</figcaption>
      </figure>
    </section>
  );
}

function Tips(): JSX.Element[] {
  return (Object.keys(tipDiagrams) as Tip[]).map((tip, index) => {
    const title = `${index + 1}. ${t(`tip.${tip}`)}`;
    return <Illustrated title={title} topic={`tip.${tip}`} diagram={tipDiagrams[tip]} />;
  });
}

export function HelpPage(): JSX.Element {
  const { page } = route.value;
  const hasOwnTitle =
    page === "tips" || page === "faq" || page === "teachers" || page === "tournamentHelp";

  return (
    <Page title={t(hasOwnTitle ? `help.${page}` : "help.howToPlay")}>
      <HelpTabs />
      {page === "help" && (
        <Illustrated title={t("help.goal.title")} topic="help.goal" diagram={goalDiagram} />
      )}
      {page === "help" && <Topics topics={howToPlay} />}
      {page === "tips" && <Tips />}
      {page === "faq" && <Topics topics={questions} />}
      {page === "teachers" && <Topics topics={guide} />}
      {page === "tournamentHelp" && <Topics topics={tournaments} />}
    </Page>
  );
}
