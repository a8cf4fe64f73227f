// Who is online, each with a button to challenge them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { OnlinePlayer } from "../../api/messages";
import { PlayerLink, Rating } from "../../components/players";
import { playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { shortPageSize } from "../../limits";
import type { Company } from "../../online/who-is-online";
import { Button } from "../../ui/controls";
import { Waiting } from "../../ui/loading";
import { Card } from "../../ui/Page";
import { InviteDialog } from "./InviteButton";

interface RowsProps {
  players: OnlinePlayer[];
  onChallenge: (name: string) => void;
}

function PlayerRows({ players, onChallenge }: RowsProps): JSX.Element {
  const row = ({ name, bot, free, rating, provisional }: OnlinePlayer): JSX.Element => (
    <li key={name} class="row">
      <div>
        <span>
          <PlayerLink name={name} isBot={bot} />{" "}
          {rating !== null && <Rating rating={rating} provisional={provisional} />}
        </span>
      </div>
      {free ? (
        <Button
          aria-label={t("challenge.named", { name: playerText(name) })}
          onClick={() => onChallenge(name)}
        >
          {t("invite.challenge")}
        </Button>
      ) : (
        <span class="badge">{t("company.playing")}</span>
      )}
    </li>
  );
  return <ul class="rows">{players.map(row)}</ul>;
}

function Lists({
  others,
  houseBots,
  hasMore,
  onChallenge,
}: Company & Pick<RowsProps, "onChallenge">): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? others : others.slice(0, shortPageSize);

  return (
    <>
      {others.length === 0 && <p class="empty">{t("wait.alone")}</p>}
      <PlayerRows players={shown} onChallenge={onChallenge} />
      {shown.length < others.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t("action.more")}
        </Button>
      )}
      {showsAll && hasMore && <small>{t("company.more")}</small>}
      {houseBots.length > 0 && (
        <div>
          <h3>{t("company.houseBots")}</h3>
          <small>{t("company.houseBots.hint")}</small>
          <PlayerRows players={houseBots} onChallenge={onChallenge} />
        </div>
      )}
    </>
  );
}

export function PlayersOnline({ company }: { company: Company | null }): JSX.Element {
  // The dialog is not the row's, which may go while the terms are being chosen.
  const [challenged, setChallenged] = useState<string | null>(null);

  return (
    <Card title={t("company.title")}>
      {company ? (
        <Lists {...company} onChallenge={setChallenged} />
      ) : (
        <Waiting text={t("state.connecting")} />
      )}
      {challenged && (
        <InviteDialog kind="challenge" name={challenged} onClose={() => setChallenged(null)} />
      )}
    </Card>
  );
}
