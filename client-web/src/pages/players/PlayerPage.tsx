// A player's profile and games.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Profile } from "../../api/messages";
import { BlockButton } from "../../components/BlockButton";
import { LogOutButton } from "../../components/LogOutButton";
import { isHouseBot, Rating } from "../../components/players";
import { reportable, ReportDialog } from "../../components/ReportDialog";
import { TournamentList } from "../../components/tournaments";
import { bestText, numberText, playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { shortPageSize } from "../../limits";
import { isServerRecent } from "../../local/known-server";
import { pathTo } from "../../navigation/paths";
import { hasRole } from "../../online/roles";
import { hasTournaments } from "../../online/server-info";
import { getAsMe, identity } from "../../online/session";
import { rankedLevels } from "../../terms";
import { Button } from "../../ui/controls";
import { Loaded, useLoaded } from "../../ui/loading";
import { Card, Fact, Figures, Page } from "../../ui/Page";
import { InviteButton } from "../online/InviteButton";
import { PlayerGames } from "./PlayerGames";
import { RatingGraph } from "./RatingGraph";

function Actions({ name }: { name: string }): JSX.Element {
  const [isReporting, setReporting] = useState(false);
  if (name === identity.value?.name) {
    return (
      <div class="buttons">
        <a class="button" href={pathTo("account")}>
          {t("page.account")}
        </a>
        <LogOutButton />
      </div>
    );
  }
  return (
    <div class="buttons">
      <InviteButton kind="challenge" name={name} />
      {identity.value && !isHouseBot(name) && <BlockButton name={name} />}
      {reportable([name]).length > 0 && (
        <Button onClick={() => setReporting(true)}>{t("report.action")}</Button>
      )}
      {hasRole("moderator") && !isHouseBot(name) && (
        <a class="button" href={pathTo("adminAccount", name)}>
          {t("player.manage")}
        </a>
      )}
      {isReporting && <ReportDialog names={[name]} onClose={() => setReporting(false)} />}
    </div>
  );
}

function Records({ wins, best, ratings }: Profile): JSX.Element {
  return (
    <div class="columns">
      <Card title={t("history.wins")}>
        <dl class="facts">
          {rankedLevels.map((level) => (
            <Fact label={t(`level.${level}`)}>{numberText(wins[level])}</Fact>
          ))}
          <Fact label={t("standing.best")}>{bestText(best)}</Fact>
        </dl>
      </Card>
      <Card title={t("standing.ratings")}>
        {ratings.length === 0 && <p class="empty">{t("standing.noRatings")}</p>}
        <dl class="facts">
          {ratings.map((it) => (
            <Fact label={`${t(`rule.${it.rule}`)} · ${t("count.games", { count: it.games })}`}>
              <Rating {...it} />
            </Fact>
          ))}
        </dl>
        {ratings.some((it) => it.provisional) && <small>{t("standing.provisional")}</small>}
      </Card>
    </div>
  );
}

function Achievements({ profile, hasGraph }: { profile: Profile; hasGraph: boolean }): JSX.Element {
  return (
    <>
      {profile.bot && <p class="note">{t("account.isBot")}</p>}
      <Figures
        figures={[
          [t("standing.points"), numberText(profile.points)],
          [t("standing.rank"), profile.rank === null ? "–" : numberText(profile.rank)],
          [t("standing.joined"), String(new Date(profile.created_at).getFullYear())],
        ]}
      />
      {hasGraph && profile.ratings.length > 0 && <RatingGraph {...profile} />}
      <Records {...profile} />
    </>
  );
}

function AboutHouseBot({ ratings }: Profile): JSX.Element {
  return (
    <>
      <p class="note">{t("profile.houseBot")}</p>
      <Figures figures={ratings.map(({ rule, rating }) => [t(`rule.${rule}`), String(rating)])} />
    </>
  );
}

export function PlayerPage({ parameter }: { parameter: string }): JSX.Element {
  const loading = useLoaded("", () => getAsMe<Profile>(`players/${encodeURIComponent(parameter)}`));
  const name = loading.value?.name ?? parameter;
  // Logging out needs no server.
  const hasActions = loading.value !== undefined || name === identity.value?.name;

  const show = (profile: Profile): JSX.Element => (
    <>
      {isHouseBot(name) ? (
        <AboutHouseBot {...profile} />
      ) : (
        <Achievements profile={profile} hasGraph={isServerRecent.value} />
      )}
      {hasTournaments.value && !isHouseBot(name) && (
        <TournamentList
          title={t("page.tournaments")}
          query={{ player: name, limit: shortPageSize }}
        />
      )}
      <PlayerGames name={name} hasFilters={isServerRecent.value} />
    </>
  );
  return (
    <Page title={playerText(name)} aside={hasActions && <Actions name={name} />}>
      <Loaded from={loading}>{show}</Loaded>
    </Page>
  );
}
