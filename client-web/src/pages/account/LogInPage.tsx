// Logging in and registering.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Info } from "../../api/messages";
import { LogOutButton } from "../../components/LogOutButton";
import { t } from "../../i18n/words";
import { longestName } from "../../limits";
import { undecidedWins, unprovenGames } from "../../local/filing";
import { isDeclined } from "../../local/owners";
import { pathTo } from "../../navigation/paths";
import { loginPages, navigate, pathBeforeLogin, route } from "../../navigation/router";
import { isStranger, mayPlayOnline } from "../../online/admission";
import { ownGames } from "../../online/games";
import { lostSeat } from "../../online/lost-seat";
import { admitsGuests, hasRoles, useServerInfo } from "../../online/server-info";
import { account, guest, isLoggedIn, logIn, register } from "../../online/session";
import { Switch } from "../../ui/controls";
import { Field, type Fields, Form } from "../../ui/Form";
import type { Loading } from "../../ui/loading";
import { Card, Page } from "../../ui/Page";
import { NewPasswordField } from "./NewPasswordField";

/** The home page asks whose games are whose; otherwise the player goes back to what they did. */
async function thenGoOn(login: Promise<void>): Promise<void> {
  const seat = lostSeat.value;
  await login;

  // The form stood in for a page that needs a login, and that page is now on show.
  if (!seat && !loginPages.some((page) => page === route.value.page)) return;

  const back = seat ? pathTo("game", seat) : pathBeforeLogin();
  const hasQuestion =
    undecidedWins.value.length > 0 ||
    unprovenGames.value.some((game) => game.owner === account.value?.name && !isDeclined(game));
  const asksFirst = hasQuestion && !/^(game|history|clubs\/join)/.test(back);
  navigate(asksFirst ? pathTo("home") : back, { replace: true });
}

export function leavingWarning(): string | undefined {
  return !isLoggedIn.value && ownGames.value.length > 0 ? t("login.leavesGames") : undefined;
}

function Forgotten(): JSX.Element {
  return (
    <details>
      <summary>{t("login.forgot")}</summary>
      <div class="stack">
        <p>{t(hasRoles.value ? "login.forgotText" : "login.forgotAskHost")}</p>
        {hasRoles.value && (
          <a class="button" href={pathTo("recover")}>
            {t("recover.title")}
          </a>
        )}
      </div>
    </details>
  );
}

export function LogInPage(): JSX.Element {
  // The host may have opened the server again.
  useServerInfo();
  const expired = account.value?.token === null ? account.value.name : "";

  return (
    <Page title={t("page.logIn")} width="narrow" aside={expired && <LogOutButton />}>
      <Card>
        {!mayPlayOnline.value && (
          <p class="note">
            {t(isStranger.value ? "error.members_only" : "error.guests_off")}{" "}
            <a href={pathTo("home")}>{t("login.playOffline")}</a>
          </p>
        )}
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
        <Forgotten />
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
        <NewPasswordField label={t("login.password")} />
        {asksForCode && (
          <Field
            label={t("login.invite")}
            hint={t("login.inviteHint")}
            name="invite"
            autocomplete="off"
            defaultValue={linkedCode}
          />
        )}
        {guest.value && admitsGuests.value && (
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
            {t("error.registration_closed")}{" "}
            {t(admitsGuests.value ? "login.closed" : "login.askHost")}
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
