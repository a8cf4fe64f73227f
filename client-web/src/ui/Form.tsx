// Forms that wait for the server, and keep what was typed if it refuses.
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useState } from "preact/hooks";

import { explain } from "../i18n/words";
import { confirm } from "./Dialog";
import { Labelled } from "./Labelled";

/** Gives the text of the field with this name. */
export type Fields = (name: string) => string;

interface Props {
  action: string;
  look?: "primary" | "plain" | "danger";
  /** Something that the player must agree to first. */
  warning?: string;
  onSubmit: (field: Fields) => Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({
  action,
  look = "primary",
  warning,
  onSubmit,
  children,
}: Props): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);

  const send = (form: HTMLFormElement): void => {
    const data = new FormData(form);
    setBusy(true);
    setFailure(null);
    onSubmit((name) => (data.get(name) as string | null) ?? "")
      .then(() => form.reset(), setFailure)
      .finally(() => setBusy(false));
  };

  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (isBusy) return;

    const form = event.currentTarget;
    if (warning) confirm({ title: action, text: warning, action, onYes: () => send(form) });
    else send(form);
  };

  // The server's refusals are in the app's language, which the browser's own checks may not be.
  return (
    <form class="stack" noValidate onSubmit={submit}>
      {children}
      {failure !== null && (
        <p class="note error" role="alert">
          {explain(failure)}
        </p>
      )}
      <button class={`button ${look}`} aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}

type FieldProps = InputHTMLAttributes<HTMLInputElement> & { label: string; hint?: string };

export function Field({ label, hint, ...input }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <Labelled id={id} label={label}>
      <input
        id={id}
        aria-describedby={hint && `${id}-hint`}
        autocapitalize="none"
        spellcheck={false}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </Labelled>
  );
}
