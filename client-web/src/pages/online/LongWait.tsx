// What a seek that nobody takes has to say, and what there is to do instead.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { OnlinePlayer, Profile, Terms } from "../../api/messages";
import { randomId } from "../../device/random";
import { playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { progress } from "../../local/progress";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { send } from "../../online/connection";
import { getAsMe } from "../../online/session";
import type { Company } from "../../online/who-is-online";
import type { Rule } from "../../terms";
import { Icon, type IconName } from "../../ui/Icon";
import { useLoaded } from "../../ui/loading";
import { attempt } from "../../ui/notices";

/** The player's rating in `rule` or else in another. Until that is sure, the ladder has a say. */
async function strengthIn(rule: Rule): Promise<number> {
  const ratings = await getAsMe<Profile>("me").then(
    (me) => me.ratings,
    () => [],
  );
  const own = ratings.find((it) => it.rule === rule) ?? ratings[0];
  if (own && !own.provisional) return own.rating;

  // A rating starts far above a beginner, so one easy win must not bring on a strong bot.
  const proven = own ? own.rating - 2 * own.deviation : 0;
  const { ladder, nextRung } = progress.value;
  return Math.max(proven, ladder.find(({ rival }) => rival === nextRung)?.rating ?? 0);
}

function nearest(bots: OnlinePlayer[], strength: number): OnlinePlayer | undefined {
  const gap = ({ rating }: OnlinePlayer): number => Math.abs((rating ?? 0) - strength);
  return [...bots].sort((a, b) => gap(a) - gap(b))[0];
}

function companyText(company: Company | null): string {
  if (!company || company.hasMore) return t("wait.untaken");

  const count = company.others.filter(({ bot }) => !bot).length;
  if (count > 0) return t("wait.others", { count });
  return t(company.others.length > 0 ? "wait.onlyBots" : "wait.alone");
}

interface OfferProps {
  icon: IconName;
  title: string;
  hint: string;
  onClick: () => void;
}

function Offer({ icon, title, hint, onClick }: OfferProps): JSX.Element {
  return (
    <button class="tile offer" onClick={onClick}>
      <Icon name={icon} />
      <strong>{title}</strong> <small>{hint}</small>
    </button>
  );
}

export function LongWait({
  terms,
  company,
}: {
  terms: Terms;
  company: Company | null;
}): JSX.Element | null {
  const strength = useLoaded(terms.rule, () => strengthIn(terms.rule)).value;
  // However often an offer is pressed before the answer comes, it makes one game.
  const key = useMemo(randomId, []);
  if (strength === undefined) return null;

  const bot = nearest(company?.houseBots ?? [], strength);
  const open = (how: { type: "create" } | { type: "challenge"; name: string }): void => {
    const made = send({ ...how, ...terms, key: `${how.type} ${key}` });
    attempt(made.then(({ game }) => navigate(pathTo("game", game))));
  };

  return (
    <>
      <p>{companyText(company)}</p>
      {bot && (
        <Offer
          icon="person"
          title={t("wait.bot", { name: playerText(bot.name) })}
          hint={t("wait.bot.hint", { rating: bot.rating ?? "" })}
          onClick={() => open({ type: "challenge", name: bot.name })}
        />
      )}
      <Offer
        icon="link"
        title={t("wait.link")}
        hint={t("wait.link.hint")}
        onClick={() => open({ type: "create" })}
      />
      <Offer
        icon="bulb"
        title={t("wait.puzzle")}
        hint={t("wait.puzzle.hint")}
        onClick={() => navigate(pathTo("puzzle", "rated"))}
      />
    </>
  );
}
