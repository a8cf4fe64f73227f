// Finding an opponent, or a game to watch.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Lobby, LobbyGame, LobbySeek } from "../../api/messages";
import { GameRow, OwnGameRows } from "../../components/GameRow";
import { Pairing, PlayerLink, Rating } from "../../components/players";
import { CurrentTournaments } from "../../components/tournaments";
import { settings } from "../../device/settings";
import { termsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { isServerRecent } from "../../local/known-server";
import { pathTo } from "../../navigation/paths";
import { connection, follow, send, sendIfOpen } from "../../online/connection";
import { pressingGames } from "../../online/games";
import { goToStarted } from "../../online/seeking";
import { hasTournaments } from "../../online/server-info";
import { identity, isPupil } from "../../online/session";
import { useCompany } from "../../online/who-is-online";
import { Button } from "../../ui/controls";
import { Waiting } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { InviteButton } from "./InviteButton";
import { PlayersOnline } from "./PlayersOnline";
import { QuickPairing } from "./QuickPairing";
import { SlowGames } from "./SlowGames";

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
      sendIfOpen({ type: "unwatch_lobby" });
    };
  }, []);
  return connection.value === "open" ? lobby : null;
}

function SeekRow(it: LobbySeek): JSX.Element {
  const isOwn = it.name === identity.value?.name;
  const answer = (): void =>
    attempt(send({ type: "accept_seek", seek: it.seek }).then(({ game }) => goToStarted(game)));

  return (
    <li class="row">
      <div>
        <span>
          <PlayerLink name={it.name} isBot={it.bot} />{" "}
          {it.rating !== null && <Rating rating={it.rating} provisional={it.provisional} />}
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
      title={<Pairing game={it} />}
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
  const company = useCompany(settings.value.onlineRule);
  const invitations = (
    <div class="buttons">
      <InviteButton kind="create" />
      <InviteButton kind="challenge" />
    </div>
  );

  return (
    <Page title={t("home.lobby")} width="wide" aside={invitations}>
      {isPupil.value && <p class="note">{t("pupil.lobby")}</p>}
      {pressingGames.value.length > 0 && (
        <Card title={t("lobby.own")}>
          <ul class="rows">
            <OwnGameRows games={pressingGames.value} />
          </ul>
        </Card>
      )}
      <div class="columns">
        <div class="stack">
          <QuickPairing company={company} />
          <Card title={t("lobby.seeks")}>
            <Rows
              rows={lobby?.seeks.map((it) => (
                <SeekRow key={it.seek} {...it} />
              ))}
              whenEmpty={t("lobby.noSeeks")}
            />
          </Card>
        </div>
        {isServerRecent.value && <PlayersOnline company={company} />}
        {hasTournaments.value && <CurrentTournaments />}
        {isServerRecent.value && <SlowGames lobby={lobby} />}
        <Card title={t("lobby.games")}>
          <Rows
            rows={lobby?.games.map((it) => (
              <WatchRow key={it.game} {...it} />
            ))}
            whenEmpty={t("lobby.noGames")}
          />
        </Card>
      </div>
    </Page>
  );
}
