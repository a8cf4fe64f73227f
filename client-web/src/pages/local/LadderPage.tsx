// The ladder: its rungs, the levels at their places among them, and whom the player has beaten.
import type { JSX } from "preact";

import { variantFor } from "../../device/settings";
import type { LadderPlace } from "../../engine/progress";
import { chosenGame, ComputerChoices, openComputerGame } from "../../game-screen/local/Setup";
import { rivalText } from "../../game-screen/local/status";
import { pointsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pointsAgainst } from "../../local/local-game";
import { progress } from "../../local/progress";
import { isRung } from "../../terms";
import { Icon } from "../../ui/Icon";
import { Card, Page } from "../../ui/Page";

function RivalRow({ rival, rating, wins, losses, draws }: LadderPlace): JSX.Element {
  const isNext = rival === progress.value.nextRung;
  const points = pointsAgainst(rival, variantFor("computer"));
  const games = wins + losses + draws;
  const facts = [
    // Master's strength depends on the device, so its rating is only a guess.
    t("ladder.rating", { rating: rival === "master" ? `${rating}?` : String(rating) }),
    points > 0 && pointsText(points),
    games > 0 && t("ladder.tally", { wins, games }),
  ];

  return (
    <li>
      <button
        class="row rival"
        aria-current={isNext && "step"}
        onClick={() => openComputerGame(chosenGame(rival))}
      >
        <span class={wins > 0 ? "ordinal beaten" : "ordinal"}>
          {isRung(rival) ? rival : <Icon name="star" />}
        </span>
        <div>
          <strong>{rivalText(rival)}</strong>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </div>
        {isNext && <span class="badge accent">{t("ladder.next")}</span>}
        {!isNext && wins > 0 && <span class="badge good">{t("ladder.beaten")}</span>}
      </button>
    </li>
  );
}

export function LadderPage(): JSX.Element {
  const { ladder } = progress.value;
  const rungs = ladder.filter(({ rival }) => isRung(rival));
  const beaten = rungs.filter(({ wins }) => wins > 0).length;

  return (
    <Page
      title={t("page.ladder")}
      width="narrow"
      aside={<small>{t("ladder.beatenCount", { beaten, count: rungs.length })}</small>}
    >
      <Card>
        <ComputerChoices />
      </Card>
      <Card>
        <ol class="rows">
          {ladder.map((place) => (
            <RivalRow key={place.rival} {...place} />
          ))}
        </ol>
      </Card>
      <small>{t("ladder.note")}</small>
    </Page>
  );
}
