// Managing one's account.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Export, NewToken, Profile, Token, Tokens } from "../../api/messages";
import { LogOutButton } from "../../components/LogOutButton";
import { PlayerLink } from "../../components/players";
import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longestTokenLabel, shortestPassword } from "../../limits";
import { eraseJournal, journalOwner } from "../../local/journals";
import { belongsTo } from "../../local/owners";
import { refile } from "../../local/saved-games";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { setBlocked, useBlocks } from "../../online/blocks";
import { lostSeat } from "../../online/lost-seat";
import { account, isLoggedIn, requestAsMe } from "../../online/session";
import { Refusal } from "../../refusal";
import { Button } from "../../ui/controls";
import { CopyField } from "../../ui/CopyField";
import { confirm, Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { attempt, notify } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { LogInPage } from "./LogInPage";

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
        <Field
          label={t("account.newPassword")}
          hint={t("login.passwordHint", { shortest: shortestPassword })}
          name="password"
          type="password"
          autocomplete="new-password"
        />
      </Form>
    </Card>
  );
}

function Tokens(): JSX.Element {
  const list = useLoaded("", () => requestAsMe<Tokens>("GET", "me/tokens"));
  const [made, setMade] = useState<NewToken | null>(null);

  const make = async (field: Fields): Promise<void> => {
    setMade(await requestAsMe<NewToken>("POST", "me/tokens", { label: field("label") }));
    list.reload();
  };
  const revoke = async (id: string): Promise<void> => {
    await requestAsMe("DELETE", `me/tokens/${encodeURIComponent(id)}`);
    if (made?.id === id) setMade(null);
    list.reload();
  };
  const row = ({ id, label, created_at }: Token): JSX.Element => (
    <li key={id} class="row">
      <div>
        <strong>{label}</strong>
        <small>{dateText(created_at)}</small>
      </div>
      <Button onClick={() => attempt(revoke(id))}>{t("account.revoke")}</Button>
    </li>
  );

  return (
    <Card title={t("account.tokens")}>
      <p>
        {t("account.tokensText")} <a href={pathTo("reference")}>{t("page.reference")}</a>
      </p>
      <Loaded from={list}>{({ tokens }) => <ul class="rows">{tokens.map(row)}</ul>}</Loaded>
      {made && <p class="note">{t("account.tokenOnce")}</p>}
      {made && <CopyField label={t("account.newToken")} text={made.token} />}
      <Form action={t("account.makeToken")} look="plain" onSubmit={make}>
        <Field label={t("account.tokenLabel")} name="label" maxLength={longestTokenLabel} />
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
    whole.next = page.next;
  }
  return whole;
}

async function downloadExport(name: string): Promise<void> {
  const json = JSON.stringify(await wholeExport(), null, 2);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = `sebaris-${name}.json`;
  link.click();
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
  ]);
  notify(() => t("account.deleted"));
}

function Data({ name }: { name: string }): JSX.Element {
  const [isDeleting, setDeleting] = useState(false);

  return (
    <Card title={t("account.data")}>
      <Button onClick={() => attempt(downloadExport(name))}>{t("account.export")}</Button>
      <Button look="danger" onClick={() => setDeleting(true)}>
        {t("account.delete")}
      </Button>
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

export function AccountPage(): JSX.Element {
  if (!account.value || !isLoggedIn.value) return <LogInPage />;

  return (
    <Page
      key={account.value.token}
      title={t("page.account")}
      width="narrow"
      aside={<LogOutButton />}
    >
      <Password />
      <Blocks />
      <Tokens />
      <Bot />
      <Data name={account.value.name} />
    </Page>
  );
}
