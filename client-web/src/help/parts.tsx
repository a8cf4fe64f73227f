// The help's text, alone and beside a diagram.
import type { JSX } from "preact";

import { Picture, type PictureProps } from "../board/Picture";

interface ProseProps {
  title: string;
  text: string;
}

/** An empty line in `text` starts a new paragraph. */
export function Prose({ title, text }: ProseProps): JSX.Element {
  return (
    <div class="prose">
      <h2>{title}</h2>
      {text.split("\n\n").map((paragraph) => (
        <p>{paragraph}</p>
      ))}
    </div>
  );
}

interface FigureProps {
  diagram: PictureProps;
  caption: string;
}

export function Figure({ diagram, caption }: FigureProps): JSX.Element {
  return (
    <figure>
      <Picture {...diagram} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Illustrated({ title, text, ...figure }: ProseProps & FigureProps): JSX.Element {
  return (
    <section class="card illustrated">
      <Prose title={title} text={text} />
      <Figure {...figure} />
    </section>
  );
}
