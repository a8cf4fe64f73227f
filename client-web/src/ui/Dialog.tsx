// Modal dialogs, and questions that want a yes.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../i18n/words";
import { Button, IconButton } from "./controls";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={({ target }) => target === ref.current && onClose()}
    >
      <div class="stack">
        <div class="spread">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t("action.close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  text: string;
  /** The name of the button that says yes. */
  action: string;
  onYes: () => void;
}

const question = signal<Question | null>(null);

export function confirm(asked: Question): void {
  question.value = asked;
}

export function withdrawQuestion(): void {
  question.value = null;
}

export function PendingQuestion(): JSX.Element | null {
  const asked = question.value;
  if (!asked) return null;

  const agree = (): void => {
    withdrawQuestion();
    asked.onYes();
  };
  return (
    <Dialog title={asked.title} onClose={withdrawQuestion}>
      <p>{asked.text}</p>
      <div class="buttons end">
        <Button onClick={withdrawQuestion}>{t("action.cancel")}</Button>
        <Button look="primary" onClick={agree}>
          {asked.action}
        </Button>
      </div>
    </Dialog>
  );
}
