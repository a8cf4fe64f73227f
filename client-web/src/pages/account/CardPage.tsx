// Logging in by a pupil's card, perhaps on a device where someone else is logged in.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Login } from "../../api/messages";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate, route } from "../../navigation/router";
import { pressingGames } from "../../online/games";
import { account, endLogin, isLoggedIn } from "../../online/session";
import { Button } from "../../ui/controls";
import { Loaded, useLoaded } from "../../ui/loading";
import { notify } from "../../ui/notices";
import { enter, LinkPage, sendSecret } from "./entrance";

/** Any page can link to a card, so it replaces another's login only when the person says so. */
function Handover({ login }: { login: Login }): JSX.Element | null {
  const present = isLoggedIn.value ? account.value : null;
  const isFree = !present || present.player_id === login.player_id;

  const begin = (): void => {
    enter(login, "home");
    notify(() => t("card.done", { name: login.name }));
  };
  const stay = (): void => {
    endLogin(login.token);
    navigate(pathTo("home"), { replace: true });
  };

  useLayoutEffect(() => {
    if (isFree) begin();
  }, [isFree]);
  if (isFree) return null;

  return (
    <>
      <p>{t("card.taken", { present: present.name, name: login.name })}</p>
      {pressingGames.value.length > 0 && (
        <p class="note error">{t("card.leavesGame", { name: present.name })}</p>
      )}
      <Button look="primary" onClick={begin}>
        {t("card.switch", { name: login.name })}
      </Button>
      <Button onClick={stay}>{t("card.stay", { name: present.name })}</Button>
    </>
  );
}

function CardReader({ secret }: { secret: string }): JSX.Element {
  const reading = useLoaded(secret, () => sendSecret("sessions/card", { secret }));
  return <Loaded from={reading}>{(login) => <Handover login={login} />}</Loaded>;
}

export function CardPage(): JSX.Element {
  return (
    <LinkPage title={t("card.title")}>
      <CardReader secret={route.value.secret} />
    </LinkPage>
  );
}
