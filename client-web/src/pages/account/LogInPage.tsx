// Logging in and registering.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Info } from "../../api/messages";
import { LogOutButton } from "../../components/LogOutButton";
import { t } from "../../i18n/words";
import { longestName, shortestPassword } from "../../limits";
import { undecidedWins, unprovenGames } from "../../local/filing";
import { isDeclined } from "../../local/owners";
import { pathTo } from "../../navigation/paths";
import { navigate, pathBeforeLogin, route } from "../../navigation/router";
import { ownGames } from "../../online/games";
import { lostSeat } from "../../online/lost-seat";
import { useServerInfo } from "../../online/server-info";
import { account, guest, isLoggedIn, logIn, register } from "../../online/session";
import { Switch } from "../../ui/controls";
import { Field, type Fields, Form } from "../../ui/Form";
import type { Loading } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";

/** The home page asks whose games are whose; otherwise the player goes back to what they did. */
async function thenGoOn(login: Promise<void>): Promise<void> {
  const seat = lostSeat.value;
  await login;

  const back = seat ? pathTo("game", seat) : pathBeforeLogin();
  const hasQuestion =
    undecidedWins.value.length > 0 ||
    unprovenGames.value.some((game) => game.owner === account.value?.name && !isDeclined(game));
  const asksFirst = hasQuestion && !/^(game|history)/.test(back);
  navigate(asksFirst ? pathTo("home") : back, { replace: true });
}

function leavingWarning(): string | undefined {
  return !isLoggedIn.value && ownGames.value.length > 0 ? t("login.leavesGames") : undefined;
}

export function LogInPage(): JSX.Element {
  const expired = account.value?.token === null ? account.value.name : "";

  return (
    <Page title={t("page.logIn")} width="narrow" aside={expired && <LogOutButton />}>
      <Card>
        {expired && <p class="note">{t("login.expired", { name: expired })}</p>}
        <Form
          action={t("page.logIn")}
          warning={leavingWarning()}
          onSubmit={(field) => thenGoOn(logIn(field("name").trim(), field("password")))}
        >
          <Field
            label={t("login.name")}
            name="name"
            autocomplete="username"
            defaultValue={expired}
          />
          <Field
            label={t("login.password")}
            name="password"
            type="password"
            autocomplete="current-password"
          />
        </Form>
        <p class="centred">
          {t("login.noAccount")} <a href={pathTo("register")}>{t("page.register")}</a>
        </p>
      </Card>
    </Page>
  );
}

function RegisterForm({ info }: { info: Loading<Info> }): JSX.Element {
  const [keepsGames, setKeepsGames] = useState(true);
  const linkedCode = route.value.query.get("invite") ?? "";
  const asksForCode = info.value ? info.value.registration === "invite" : linkedCode !== "";

  const submit = (field: Fields): Promise<void> => {
    const invite = field("invite").trim() || undefined;
    const applicant = { name: field("name").trim(), password: field("password"), invite };
    return thenGoOn(register(applicant, keepsGames)).catch((error: unknown) => {
      // The host may have changed who can register since the page opened.
      info.reload();
      throw error;
    });
  };

  return (
    <>
      <p>{t("login.why")}</p>
      <Form
        action={t("page.register")}
        warning={keepsGames ? undefined : leavingWarning()}
        onSubmit={submit}
      >
        <Field
          label={t("login.name")}
          hint={t("login.nameHint", { longest: longestName })}
          name="name"
          autocomplete="username"
        />
        <Field
          label={t("login.password")}
          hint={t("login.passwordHint", { shortest: shortestPassword })}
          name="password"
          type="password"
          autocomplete="new-password"
        />
        {asksForCode && (
          <Field
            label={t("login.invite")}
            hint={t("login.inviteHint")}
            name="invite"
            autocomplete="off"
            defaultValue={linkedCode}
          />
        )}
        {guest.value && (
          <Switch label={t("login.keepGames")} checked={keepsGames} onChange={setKeepsGames} />
        )}
      </Form>
    </>
  );
}

export function RegisterPage(): JSX.Element {
  const info = useServerInfo();

  return (
    <Page title={t("page.register")} width="narrow">
      <Card>
        {info.value?.registration === "closed" ? (
          <p class="note" role="status">
            {t("error.registration_closed")} {t("login.closed")}
          </p>
        ) : (
          <RegisterForm info={info} />
        )}
        <p class="centred">
          {t("login.haveAccount")} <a href={pathTo("logIn")}>{t("page.logIn")}</a>
        </p>
      </Card>
    </Page>
  );
}
