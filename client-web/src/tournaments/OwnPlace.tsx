// The player's own part in a tournament: joining, their next game, pausing and withdrawing.
import type { JSX } from "preact";

import type { Entrant } from "../api/messages";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { send } from "../online/connection";
import { admitsGuests } from "../online/server-info";
import { identity, isLoggedIn } from "../online/session";
import { joinTournament } from "../online/tournament-games";
import { Form } from "../ui/Form";
import { type Followed, isEntryClosed, type TournamentProps } from "./following";
import { entrantText, scoreText } from "./wording";

type EntrantProps = TournamentProps & { me: Entrant };

async function join({ id, reload }: Followed): Promise<void> {
  // The socket's greeting makes a guest of a visitor.
  if (!identity.value) await send({ type: "ping" });
  await joinTournament(id);
  reload();
}

function Outside({ tournament }: TournamentProps): JSX.Element | null {
  const { may_join, may_organise, rated, club } = tournament;
  if (may_organise && !may_join) return null;
  if (isEntryClosed(tournament)) return <small>{t("error.entry_closed")}</small>;

  if (!isLoggedIn.value) {
    return (
      <div class="buttons">
        <a class="button primary" href={pathTo("logIn")}>
          {t("entry.logIn")}
        </a>
        {!rated && !club && admitsGuests.value && (
          <Form action={t("entry.asGuest")} look="plain" onSubmit={() => join(tournament)} />
        )}
      </div>
    );
  }
  if (!may_join) return <small>{t(club ? "entry.membersOnly" : "entry.notOpen")}</small>;

  const look = may_organise ? "plain" : "primary";
  return <Form action={t("entry.join")} look={look} onSubmit={() => join(tournament)} />;
}

/** What an active player with no game on the screen is to do. */
function nextText({ tournament, me }: EntrantProps): string {
  const due = me.games?.find(({ result }) => result === null);
  if (due?.opponent) {
    const values = { board: due.board, name: entrantText(due.opponent) };
    return t(due.first ? "entry.boardFirst" : "entry.boardSecond", values);
  }

  const last = me.games?.at(-1);
  if (me.bye_next) return t("entry.byeNext");
  if (last?.result === "bye" && last.round === tournament.round) return t("entry.bye");
  return t(tournament.real_boards ? "entry.readyForBoards" : "entry.ready");
}

function Inside({ tournament, me }: EntrantProps): JSX.Element {
  const { change, format, status } = tournament;
  const own = ["players", `~${me.number}`];
  const isLeague = format === "round_robin" && status === "playing";
  const withdrawal = (
    <Form
      action={t("entry.withdraw")}
      look="plain"
      warning={
        status === "playing" ? t(isLeague ? "entry.forfeits" : "entry.withdraw.text") : undefined
      }
      onSubmit={() => change("DELETE", own)}
    />
  );

  if (me.state !== "active") {
    return (
      <>
        <p class={me.state === "absent" ? "note error" : "note"} role="status">
          {me.state === "absent" ? t("noShow.paused") : t(`entry.is.${me.state}`)}
        </p>
        <div class="buttons">
          {tournament.may_join && (
            <Form action={t("noShow.back")} onSubmit={() => join(tournament)} />
          )}
          {(me.state === "paused" || me.state === "absent") && withdrawal}
        </div>
      </>
    );
  }
  return (
    <>
      {!me.game && <p class="note">{nextText({ tournament, me })}</p>}
      <div class="buttons">
        {status === "playing" && (
          <Form
            action={t("entry.pause")}
            look="plain"
            warning={isLeague ? t("entry.forfeits") : undefined}
            onSubmit={() => change("PUT", own, { paused: true })}
          />
        )}
        {withdrawal}
      </div>
    </>
  );
}

export function OwnPlace({ tournament }: TournamentProps): JSX.Element | null {
  const { me, status } = tournament;
  const hasResults = me !== null && (me.played > 0 || me.score > 0);
  const rank = hasResults && t("entry.rank", { rank: me.rank, score: scoreText(me.score) });
  if (status === "ended") return <p class="note">{rank}</p>;
  if (!me) return <Outside tournament={tournament} />;

  return (
    <>
      <p>{rank}</p>
      {me.game && (
        <a class="button primary" href={pathTo("game", me.game)}>
          {t("tournament.toGame")}
        </a>
      )}
      <Inside tournament={tournament} me={me} />
    </>
  );
}
