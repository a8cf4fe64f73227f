// The frame of a page, and its cards.
import type { ComponentChildren, JSX } from "preact";

import { t } from "../i18n/words";
import { useTitle } from "./title";

interface Props {
  title: string;
  width?: "narrow" | "usual" | "wide";
  /** Goes beside the heading. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, width = "usual", aside, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class={`page ${width}`}>
      <div class="spread">
        <h1>{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, children }: Omit<Partial<Props>, "width" | "aside">): JSX.Element {
  return (
    <section class="card stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export function DeadEnd({ title, text }: { title: string; text: string }): JSX.Element {
  return (
    <Page title={title} width="narrow">
      <Card>
        <p>{text}</p>
        <a class="button primary" href="./">
          {t("action.home")}
        </a>
      </Card>
    </Page>
  );
}

/** A line of a `dl.facts`. */
export function Fact(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="spread">
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div class="card">
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
