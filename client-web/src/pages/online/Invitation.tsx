// A game that waits for its second player, as its maker and as a visitor see it.
import type { JSX } from "preact";

import type { GameState } from "../../api/messages";
import { playerText, termsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { command } from "../../online/games";
import { seatOf } from "../../online/live-game";
import { areLinksLocal, publicRoot, useServerInfo } from "../../online/server-info";
import { identity, isLoggedIn, isPupil } from "../../online/session";
import { isSlow } from "../../terms";
import { Button } from "../../ui/controls";
import { CopyField } from "../../ui/CopyField";
import { Waiting } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { ClockNote } from "./terms-choice";

function Link({ game, clock }: GameState): JSX.Element | null {
  const info = useServerInfo();
  if (!info.value && !info.failure) return null;

  const root = publicRoot.value;
  const advice = isSlow({ clock }) ? "slow.share" : "invite.share";

  return (
    <>
      <p>{t(isPupil.value ? "pupil.share" : advice)}</p>
      <CopyField label={t("invite.link")} text={root + pathTo("game", game)} />
      {areLinksLocal.value && <small>{t("invite.localOnly")}</small>}
    </>
  );
}

function Sent(state: GameState): JSX.Element {
  const { game, invited } = state;
  const withdraw = (): void =>
    attempt(
      command(game, { type: "abort" }).then(() => navigate(pathTo("lobby"), { replace: true })),
    );

  return (
    <>
      {!invited && <Link {...state} />}
      <Waiting
        text={invited ? t("invite.waitingFor", { name: playerText(invited) }) : t("invite.waiting")}
      />
      <Button onClick={withdraw}>{t("invite.withdraw")}</Button>
    </>
  );
}

function Received({ game, invited, rated }: GameState): JSX.Element {
  const isForOther = invited !== null && invited !== identity.value?.name;
  if (isForOther) return <p>{t("invite.forOther", { name: invited })}</p>;

  if (rated && !isLoggedIn.value) {
    return (
      <>
        <p>{t("error.account_required")}</p>
        <a class="button primary" href={pathTo("logIn")}>
          {t("page.logIn")}
        </a>
      </>
    );
  }
  return (
    <>
      <p>
        {t("invite.what")} <a href={pathTo("help")}>{t("help.howToPlay")}</a>
      </p>
      <Button look="primary" onClick={() => attempt(command(game, { type: "join" }))}>
        {t("invite.join")}
      </Button>
      {invited && (
        <Button onClick={() => attempt(command(game, { type: "decline", what: "challenge" }))}>
          {t("action.decline")}
        </Button>
      )}
    </>
  );
}

export function Invitation({ state }: { state: GameState }): JSX.Element {
  const maker = state.black ?? state.white;
  const isOwn = seatOf(state, identity.value) !== null;
  const ownTitle = t(state.invited ? "invite.challenge" : "invite.create");

  return (
    <Page title={isOwn ? ownTitle : t("invite.from", { name: playerText(maker) })} width="narrow">
      <Card title={termsText(state)}>
        {isOwn ? <Sent {...state} /> : <Received {...state} />}
        <ClockNote clock={state.clock} />
      </Card>
    </Page>
  );
}
