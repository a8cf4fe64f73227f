// Who plays whom in a round, and how it went.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import type { Pairing, Pairings as Listed } from "../api/messages";
import { t } from "../i18n/words";
import { largestPage, tournamentLimits } from "../limits";
import { pathTo } from "../navigation/paths";
import { route } from "../navigation/router";
import { choose } from "../pages/players/query";
import { Button } from "../ui/controls";
import { Loaded } from "../ui/loading";
import { Select } from "../ui/Select";
import { type TournamentProps, usePart } from "./following";
import { entrantText, type RealNames, resultText } from "./wording";

function Outcome({ result, forfeit, game, by_organiser, real_board }: Pairing): JSX.Element {
  const open = game ? t("lobby.watch") : "–";
  const text = result ? resultText(result, forfeit) : open;
  return (
    <span class="outcome">
      {game ? <a href={pathTo("game", game)}>{text}</a> : text}
      {by_organiser && !real_board && <small>{t("pairing.byOrganiser")}</small>}
    </span>
  );
}

interface RowProps {
  pairing: Pairing;
  isOwn?: boolean;
  realNames?: RealNames;
  /** The organiser's buttons. */
  children?: ComponentChildren;
}

export function PairingRow({ pairing, isOwn, realNames, children }: RowProps): JSX.Element {
  const { board, first, second, result } = pairing;
  const side = (name: string, hasWon: boolean): JSX.Element => (
    <bdi class={hasWon ? "side winner" : "side"}>{entrantText(name, realNames)}</bdi>
  );
  return (
    <li class="pairing" aria-current={isOwn}>
      <small>{board}</small>
      {side(first, result === "first")}
      <Outcome {...pairing} />
      {second === null ? <small>{t("pairing.bye")}</small> : side(second, result === "second")}
      {children}
    </li>
  );
}

interface Props extends TournamentProps {
  realNames?: RealNames;
  controls?: (pairing: Pairing, round: number) => ComponentChildren;
}

function Round({ tournament, round, realNames, controls }: Props & { round: number }): JSX.Element {
  const [limit, setLimit] = useState(largestPage);
  const page = usePart<Listed>(tournament, ["rounds", round], { limit });
  const own = tournament.me?.name;

  const show = ({ pairings, next }: Listed): JSX.Element => (
    <>
      {pairings.length === 0 && <p class="empty">{t("pairing.none")}</p>}
      <ol class="rows">
        {pairings.map((pairing) => (
          <PairingRow
            key={pairing.board}
            pairing={pairing}
            isOwn={pairing.first === own || pairing.second === own}
            realNames={realNames}
          >
            {pairing.second !== null && controls?.(pairing, round)}
          </PairingRow>
        ))}
      </ol>
      {next !== null && limit < tournamentLimits.pairingsPage && (
        <Button look="quiet" onClick={() => setLimit(limit + largestPage)}>
          {t("action.more")}
        </Button>
      )}
      <small>{t("pairing.legend")}</small>
    </>
  );
  return <Loaded from={page}>{show}</Loaded>;
}

/** The round in the URL, or else whichever is the latest. */
export function Pairings(props: Props): JSX.Element {
  const latest = props.tournament.round;
  const rounds = Array.from({ length: latest }, (_, index) => index + 1);
  const round = rounds.find((it) => String(it) === route.value.query.get("round")) ?? latest;

  return (
    <>
      {latest > 1 && (
        <Select
          label={t("pairing.round")}
          options={rounds}
          value={round}
          wording={(it) => t("pairing.roundNumber", { round: it })}
          onChange={(it) => choose({ round: it === latest ? "" : String(it) })}
        />
      )}
      <Round key={round} {...props} round={round} />
    </>
  );
}
