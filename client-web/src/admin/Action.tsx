// A button whose work is first explained, and done only after a second press.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../i18n/words";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { type Fields, Form } from "../ui/Form";
import { notify } from "../ui/notices";

interface Props {
  label: string;
  /** Whom or what it is done to. */
  subject: string;
  text: string;
  isDangerous?: boolean;
  work: (field: Fields) => Promise<unknown>;
  onDone?: () => void;
  /** The fields of its form. */
  children?: ComponentChildren;
}

export function Action(props: Props): JSX.Element {
  const { label, subject, text, isDangerous, work, onDone, children } = props;
  const [isOpen, setOpen] = useState(false);
  const title = `${label}: ${subject}`;

  const submit = async (field: Fields): Promise<void> => {
    await work(field);
    setOpen(false);
    notify(() => t("admin.done"));
    onDone?.();
  };

  return (
    <>
      <Button
        look={isDangerous ? "danger" : "plain"}
        aria-label={title}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p>{text}</p>
          <Form action={label} look={isDangerous ? "danger" : "primary"} onSubmit={submit}>
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
