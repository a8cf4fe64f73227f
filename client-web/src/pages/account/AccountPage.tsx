// Managing one's account.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Export, Profile } from "../../api/messages";
import { LogOutButton } from "../../components/LogOutButton";
import { PlayerLink } from "../../components/players";
import { saveFile } from "../../device/save-file";
import { t } from "../../i18n/words";
import { eraseJournal, journalOwner } from "../../local/journals";
import { belongsTo } from "../../local/owners";
import { refile } from "../../local/saved-games";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { setBlocked, useBlocks } from "../../online/blocks";
import { lostSeat } from "../../online/lost-seat";
import { hasRoles } from "../../online/server-info";
import { account, isLoggedIn, isPupil, requestAsMe } from "../../online/session";
import { Refusal } from "../../refusal";
import { Button } from "../../ui/controls";
import { confirm, Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { attempt, notify } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { ApiTokens } from "./ApiTokens";
import { LogInPage } from "./LogInPage";
import { NewPasswordField } from "./NewPasswordField";
import { CodeSheet, RecoveryCodesCard } from "./RecoveryCodes";

function Password(): JSX.Element {
  const change = async (field: Fields): Promise<void> => {
    const body = { current_password: field("current"), password: field("password") };
    await requestAsMe("PUT", "me/password", body);
    notify(() => t("account.passwordChanged"));
  };

  return (
    <Card title={t("login.password")}>
      <Form action={t("account.changePassword")} look="plain" onSubmit={change}>
        <Field
          label={t("account.currentPassword")}
          name="current"
          type="password"
          autocomplete="current-password"
        />
        <NewPasswordField />
      </Form>
    </Card>
  );
}

function Blocks(): JSX.Element {
  const blocks = useBlocks();
  const row = (name: string): JSX.Element => (
    <li key={name} class="row">
      <div>
        <PlayerLink name={name} />
      </div>
      <Button onClick={() => attempt(setBlocked(name, false).then(blocks.reload))}>
        {t("player.unblock")}
      </Button>
    </li>
  );

  return (
    <Card title={t("account.blocks")}>
      <Loaded from={blocks}>
        {(names) =>
          names.length > 0 ? <ul class="rows">{names.map(row)}</ul> : <p>{t("account.noBlocks")}</p>
        }
      </Loaded>
    </Card>
  );
}

function Bot(): JSX.Element {
  const me = useLoaded("", () => requestAsMe<Profile>("GET", "me"));
  const ask = (): void =>
    confirm({
      title: t("account.bot"),
      text: t("account.botText"),
      action: t("account.makeBot"),
      onYes: () => attempt(requestAsMe("POST", "me/bot").then(me.reload)),
    });

  return (
    <Card title={t("account.bot")}>
      <p>{t(me.value?.bot ? "account.isBot" : "account.botText")}</p>
      {!me.value?.bot && <Button onClick={ask}>{t("account.makeBot")}</Button>}
    </Card>
  );
}

/** A long history has more pages than the server gives at once. */
async function laterPage(cursor: string): Promise<Export> {
  try {
    return await requestAsMe<Export>("GET", `me/export?cursor=${cursor}`);
  } catch (error) {
    if (!(error instanceof Refusal) || error.retryAfterMs === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, error.retryAfterMs));
    return laterPage(cursor);
  }
}

async function wholeExport(): Promise<Export> {
  const whole = await requestAsMe<Export>("GET", "me/export");
  while (whole.next !== null) {
    const page = await laterPage(whole.next);
    whole.results.push(...page.results);
    whole.games.push(...page.games);
    whole.chat?.push(...(page.chat ?? []));
    whole.progress?.push(...(page.progress ?? []));
    whole.studies?.push(...(page.studies ?? []));
    whole.next = page.next;
  }
  return whole;
}

async function downloadExport(name: string): Promise<void> {
  const json = JSON.stringify(await wholeExport(), null, 2);
  saveFile(new Blob([json], { type: "application/json" }), `sebaris-${name}.json`);
}

async function deleteAccount(password: string): Promise<void> {
  const deleted = account.value;
  await requestAsMe("DELETE", "me", { password });
  account.value = null;
  lostSeat.value = null;
  navigate(pathTo("home"));

  // Whoever reads that it is deleted may close the page at once.
  await Promise.all([
    eraseJournal(journalOwner(deleted)),
    refile(
      (game) => game.owner !== null && belongsTo(game, deleted),
      () => null,
    ),
    import("../../study/shared/copies")
      .then(({ releaseCopies }) => releaseCopies(deleted?.player_id ?? ""))
      .catch(() => null),
  ]);
  notify(() => t("account.deleted"));
}

function Data({ name }: { name: string }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);

  return (
    <Card title={t("account.data")}>
      <Button onClick={() => attempt(downloadExport(name))}>{t("account.export")}</Button>
      {!isPupil.value && (
        <Button look="danger" onClick={() => setDeleting(true)}>
          {t("account.delete")}
        </Button>
      )}
      {isDeleting && (
        <Dialog title={t("account.delete")} onClose={() => setDeleting(false)}>
          <p>{t("account.deleteText")}</p>
          <Form
            action={t("account.deleteForGood")}
            look="danger"
            onSubmit={(field) => deleteAccount(field("password"))}
          >
            <Field label={t("login.password")} name="password" type="password" />
          </Form>
        </Dialog>
      )}
    </Card>
  );
}

function OwnAccount({ name }: { name: string }): JSX.Element {
  const [codes, setCodes] = useState<string[] | null>(null);
  if (codes) return <CodeSheet name={name} codes={codes} onDone={() => setCodes(null)} />;

  return (
    <Page title={t("page.account")} width="narrow" aside={<LogOutButton />}>
      {isPupil.value && <p class="note">{t("pupil.account")}</p>}
      <Password />
      {!isPupil.value && hasRoles.value && <RecoveryCodesCard onMade={setCodes} />}
      <Blocks />
      {!isPupil.value && <ApiTokens />}
      {!isPupil.value && <Bot />}
      <Data name={name} />
    </Page>
  );
}

export function AccountPage(): JSX.Element {
  if (!account.value || !isLoggedIn.value) return <LogInPage />;
  return <OwnAccount key={account.value.token} name={account.value.name} />;
}
