// Finding an opponent, or a game to watch.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Lobby, LobbyGame, LobbySeek, TimeControl } from "../../api/messages";
import { GameRow, OwnGameRows } from "../../components/GameRow";
import { PlayerLink, Rating } from "../../components/players";
import { clockText, pairingText, termsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { connection, follow, send, sendIfOpen } from "../../online/connection";
import { ownGames } from "../../online/games";
import { goToStarted, seek, seeking, stopSeeking } from "../../online/seeking";
import { identity } from "../../online/session";
import { Button } from "../../ui/controls";
import { Waiting } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { chosenTerms, InviteButton, TermsChoice } from "./InviteButton";

const presets = [
  ["bullet", { initial_s: 60, increment_s: 1 }],
  ["blitz", { initial_s: 180, increment_s: 2 }],
  ["blitz", { initial_s: 300, increment_s: 3 }],
  ["rapid", { initial_s: 600, increment_s: 10 }],
  ["classical", { initial_s: 1800, increment_s: 5 }],
  ["none", null],
] as const satisfies [string, TimeControl | null][];

function useLobby(): Lobby | null {
  const [lobby, setLobby] = useState<Lobby | null>(null);

  useEffect(() => {
    const watch = (): void => sendIfOpen({ type: "watch_lobby" });
    const unfollow = follow({
      connected: watch,
      heard: (event) => event.type === "lobby" && setLobby(event),
    });
    watch();

    return () => {
      unfollow();
      stopSeeking();
      sendIfOpen({ type: "unwatch_lobby" });
    };
  }, []);
  return connection.value === "open" ? lobby : null;
}

function QuickPairing(): JSX.Element {
  const tile = ([pace, clock]: (typeof presets)[number]): JSX.Element => (
    <button class="tile preset" onClick={() => seek(chosenTerms(clock))}>
      <strong>{clock ? clockText(clock) : "∞"}</strong> <small>{t(`pace.${pace}`)}</small>
    </button>
  );

  return (
    <Card title={t("lobby.quick")}>
      {seeking.value ? (
        <div class="seeking">
          <Waiting text={t("lobby.seeking")} />
          <small>{termsText(seeking.value)}</small>
          <Button onClick={stopSeeking}>{t("action.cancel")}</Button>
        </div>
      ) : (
        <>
          <div class="presets">{presets.map(tile)}</div>
          <TermsChoice />
          <InviteButton kind="seek" />
        </>
      )}
    </Card>
  );
}

function SeekRow(it: LobbySeek): JSX.Element {
  const isOwn = it.name === identity.value?.name;
  const answer = (): void =>
    attempt(send({ type: "accept_seek", seek: it.seek }).then(({ game }) => goToStarted(game)));

  return (
    <li class="row">
      <div>
        <span>
          <PlayerLink name={it.name} />{" "}
          {it.rating !== null && <Rating rating={it.rating} provisional={it.provisional} />}{" "}
          {it.bot && <span class="badge">{t("player.bot")}</span>}
        </span>
        <small>{termsText(it)}</small>
      </div>
      {isOwn ? (
        <span class="badge">{t("player.you")}</span>
      ) : (
        <Button look="primary" onClick={answer}>
          {t("lobby.play")}
        </Button>
      )}
    </li>
  );
}

function WatchRow(it: LobbyGame): JSX.Element {
  return (
    <GameRow
      href={pathTo("game", it.game)}
      title={pairingText(it)}
      detail={termsText(it)}
      badge={<span class="badge">{t("lobby.watch")}</span>}
    />
  );
}

function Rows({ rows, whenEmpty }: { rows?: JSX.Element[]; whenEmpty: string }): JSX.Element {
  if (!rows) return <Waiting text={t("state.connecting")} />;
  return rows.length > 0 ? <ul class="rows">{rows}</ul> : <p class="empty">{whenEmpty}</p>;
}

export function LobbyPage(): JSX.Element {
  const lobby = useLobby();
  const invitations = (
    <div class="buttons">
      <InviteButton kind="create" />
      <InviteButton kind="challenge" />
    </div>
  );

  return (
    <Page title={t("home.lobby")} width="wide" aside={invitations}>
      {ownGames.value.length > 0 && (
        <Card title={t("lobby.own")}>
          <ul class="rows">
            <OwnGameRows />
          </ul>
        </Card>
      )}
      <div class="columns">
        <QuickPairing />
        <div class="stack">
          <Card title={t("lobby.seeks")}>
            <Rows
              rows={lobby?.seeks.map((it) => (
                <SeekRow key={it.seek} {...it} />
              ))}
              whenEmpty={t("lobby.noSeeks")}
            />
          </Card>
          <Card title={t("lobby.games")}>
            <Rows
              rows={lobby?.games.map((it) => (
                <WatchRow key={it.game} {...it} />
              ))}
              whenEmpty={t("lobby.noGames")}
            />
          </Card>
        </div>
      </div>
    </Page>
  );
}
