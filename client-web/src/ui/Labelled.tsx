// A control of a form, under its label.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { restoreDrafts } from "./drafts";

interface Props {
  /** The control's. */
  id: string;
  label: string;
  children: ComponentChildren;
}

export function Labelled({ id, label, children }: Props): JSX.Element {
  useLayoutEffect(restoreDrafts, []);
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      {children}
    </div>
  );
}
