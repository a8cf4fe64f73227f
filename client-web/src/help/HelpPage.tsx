// How to play, the strategy tips and the FAQ.
import type { JSX } from "preact";

import { route } from "../app/router";
import { Picture, type PictureProps } from "../board/Picture";
import { language, t } from "../i18n/words";
import { Card, Page } from "../ui/Page";
import { goalDiagram, tipDiagrams } from "./diagrams";
import { en } from "./en";
import { HelpTabs } from "./HelpTabs";
import { ms } from "./ms";
import type { Passage, Tip } from "./text";

function Passages({ passages }: { passages: Passage[] }): JSX.Element {
  return (
    <Card>
      {passages.map(({ title, paragraphs }) => (
        <div class="prose">
          <h2>{title}</h2>
          {paragraphs.map((text) => (
            <p>{text}</p>
          ))}
        </div>
      ))}
    </Card>
  );
}

function Illustrated({ tip, diagram }: { tip: Tip; diagram?: PictureProps }): JSX.Element {
  return (
    <section class="card illustrated">
      <div class="prose">
        <h2>{tip.title}</h2>
        {tip.paragraphs.map((text) => (
          <p>{text}</p>
        ))}
      </div>
      <figure>
        {diagram && <Picture {...diagram} />}
        <figcaption>{tip.caption}</figcaption>
      </figure>
    </section>
  );
}

export function HelpPage(): JSX.Element {
  const { goal, howToPlay, tips, faq } = { en, ms }[language.value];
  const { page } = route.value;

  return (
    <Page title={t(page === "tips" || page === "faq" ? `help.${page}` : "help.howToPlay")}>
      <HelpTabs />
      {page === "help" && <Illustrated tip={goal} diagram={goalDiagram} />}
      {page === "tips" &&
        tips.map((tip, index) => (
          <Illustrated
            tip={{ ...tip, title: `${index + 1}. ${tip.title}` }}
            diagram={tipDiagrams[index]}
          />
        ))}
      {page !== "tips" && <Passages passages={page === "faq" ? faq : howToPlay} />}
    </Page>
  );
}
