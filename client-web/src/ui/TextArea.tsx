// A field for several lines of text.
import type { JSX, TextareaHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

import { Labelled } from "./Labelled";

type Props = TextareaHTMLAttributes<HTMLTextAreaElement> & { label: string; hint?: string };

export function TextArea({ label, hint, ...textarea }: Props): JSX.Element {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <textarea id={id} aria-describedby={hint && `${id}-hint`} rows={4} {...textarea} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </Labelled>
  );
}
