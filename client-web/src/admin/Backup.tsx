// Making a backup and downloading it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { BackupState, Overview } from "../api/messages";
import { requestFile } from "../api/rest";
import { saveFile } from "../device/save-file";
import { dateText } from "../i18n/wording";
import { t } from "../i18n/words";
import { account } from "../online/session";
import { Field, type Fields, Form } from "../ui/Form";
import { Loaded, useLoaded, Waiting } from "../ui/loading";
import { Card } from "../ui/Page";
import { backupTimeoutMs } from "./limits";
import { read } from "./requests";

export function LastBackup({ downloadable, scheduled, last_at }: BackupState): JSX.Element {
  if (!downloadable) {
    return (
      <p>
        {t("error.use_pg_dump")} <code>pg_dump --format custom --file FILE URL</code>
      </p>
    );
  }
  return (
    <p>
      <strong class={last_at ? undefined : "bad"}>
        {last_at ? t("backup.last", { time: dateText(last_at, "short") }) : t("backup.never")}
      </strong>{" "}
      {t(scheduled ? "backup.scheduled" : "backup.unscheduled")}
    </p>
  );
}

function BackupForm({ onMade }: { onMade: () => void }): JSX.Element {
  const [isFetching, setFetching] = useState(false);

  const download = async (field: Fields): Promise<void> => {
    setFetching(true);
    const file = await requestFile("POST", "admin/backup", {
      token: account.value?.token,
      body: { password: field("password") },
      timeoutMs: backupTimeoutMs,
    }).finally(() => setFetching(false));

    saveFile(file, `sebaris-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.db`);
    onMade();
  };

  return (
    <Form action={t("backup.make")} onSubmit={download}>
      <p>{t("backup.text")}</p>
      <Field
        label={t("backup.password")}
        name="password"
        type="password"
        autocomplete="current-password"
      />
      {isFetching && <Waiting text={t("backup.making")} />}
    </Form>
  );
}

export function Backup(): JSX.Element {
  const state = useLoaded("", async () => (await read<Overview>("overview")).backup);
  const show = (backup: BackupState): JSX.Element => (
    <Card>
      <LastBackup {...backup} />
      {backup.downloadable && <BackupForm onMade={state.reload} />}
    </Card>
  );
  return <Loaded from={state}>{show}</Loaded>;
}
