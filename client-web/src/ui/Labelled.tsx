// A control of a form, under its label.
import type { ComponentChildren, JSX } from "preact";

interface Props {
  /** The control's. */
  id: string;
  label: string;
  children: ComponentChildren;
}

export function Labelled({ id, label, children }: Props): JSX.Element {
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {children}
    </div>
  );
}
