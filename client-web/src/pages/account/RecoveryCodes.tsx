// Making recovery codes, and keeping them on paper or in a file.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { RecoveryCodes, RecoveryCodesLeft } from "../../api/messages";
import { saveFile } from "../../device/save-file";
import { t } from "../../i18n/words";
import { linkTo } from "../../online/server-info";
import { requestAsMe } from "../../online/session";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { useLoaded } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";

const path = "me/recovery-codes";

export function RecoveryCodesCard({ onMade }: { onMade: (codes: string[]) => void }): JSX.Element {
  const count = useLoaded("", () => requestAsMe<RecoveryCodesLeft>("GET", path)).value?.left;
  const [isAsking, setAsking] = useState(false);

  const make = async (field: Fields): Promise<void> => {
    const made = await requestAsMe<RecoveryCodes>("POST", path, { password: field("password") });
    onMade(made.codes);
  };

  return (
    <Card title={t("codes.title")}>
      <p>
        {t("codes.text")} {count !== undefined && <strong>{t("codes.left", { count })}</strong>}
      </p>
      <Button onClick={() => setAsking(true)}>{t("codes.make")}</Button>
      {isAsking && (
        <Dialog title={t("codes.title")} onClose={() => setAsking(false)}>
          {count !== 0 && <p>{t("codes.replaces")}</p>}
          <Form action={t("codes.make")} onSubmit={make}>
            <Field
              label={t("login.password")}
              name="password"
              type="password"
              autocomplete="current-password"
            />
          </Form>
        </Dialog>
      )}
    </Card>
  );
}

interface SheetProps {
  name: string;
  codes: string[];
  onDone: () => void;
}

/** A page of its own, so that nothing else is printed with it. */
export function CodeSheet({ name, codes, onDone }: SheetProps): JSX.Element {
  useLayoutEffect(() => scrollTo(0, 0), []);

  const advice = t("codes.sheet", { name, link: linkTo("recover") });
  const save = (): void => {
    const text = [advice, "", ...codes, ""].join("\r\n");
    saveFile(new Blob([text], { type: "text/plain" }), `sebaris-${name}-codes.txt`);
  };

  return (
    <Page title={t("codes.title")} width="narrow">
      <Card>
        <p role="alert">{advice}</p>
        <ul class="codes">
          {codes.map((code) => (
            <li>
              <code>{code}</code>
            </li>
          ))}
        </ul>
        <div class="buttons fill">
          <p class="note">{t("codes.once")}</p>
          <Button onClick={() => print()}>{t("codes.print")}</Button>
          <Button icon="download" onClick={save}>
            {t("codes.save")}
          </Button>
          <Button look="primary" onClick={onDone}>
            {t("codes.done")}
          </Button>
        </div>
      </Card>
    </Page>
  );
}
