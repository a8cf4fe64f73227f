// A player's games, with filters, and their score against the viewer or a chosen opponent.
import type { JSX } from "preact";

import { OnlineGames } from "../../components/OnlineGames";
import { stakesText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longestName, pageSize } from "../../limits";
import { route } from "../../navigation/router";
import { getAsMe, identity } from "../../online/session";
import { type Rule, rules } from "../../terms";
import { Button } from "../../ui/controls";
import { Field } from "../../ui/Form";
import { Card } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { HeadToHead } from "./HeadToHead";
import { choose, chosen } from "./query";

const ruleOptions = ["", ...rules] as const;
const ratedOptions = ["", "true", "false"] as const;
const resultOptions = ["", "win", "loss", "draw"] as const;
const resultWords = { win: "result.won", loss: "result.lost", draw: "result.draw" } as const;

/** An empty one lets every game through. */
interface Filters {
  rule: Rule | "";
  rated: (typeof ratedOptions)[number];
  result: (typeof resultOptions)[number];
  opponent: string;
}

const noFilters = { rule: "", rated: "", result: "", opponent: "" } as const;

function chosenFilters(): Filters {
  return {
    rule: chosen("rule", ruleOptions),
    rated: chosen("rated", ratedOptions),
    result: chosen("result", resultOptions),
    opponent: route.value.query.get("opponent") ?? "",
  };
}

function FilterFields({ rule, rated, result, opponent }: Filters): JSX.Element {
  const all = t("profile.all");
  return (
    <div class="filters">
      <Select
        label={t("setup.rule")}
        options={ruleOptions}
        value={rule}
        wording={(it) => (it ? t(`rule.${it}`) : all)}
        onChange={(it) => choose({ rule: it })}
      />
      <Select
        label={t("profile.kind")}
        options={ratedOptions}
        value={rated}
        wording={(it) => (it ? stakesText({ rated: it === "true" }) : all)}
        onChange={(it) => choose({ rated: it })}
      />
      <Select
        label={t("profile.result")}
        options={resultOptions}
        value={result}
        wording={(it) => (it ? t(resultWords[it]) : all)}
        onChange={(it) => choose({ result: it })}
      />
      <Field
        label={t("profile.opponent")}
        enterKeyHint="search"
        placeholder={all}
        maxLength={longestName}
        value={opponent}
        onChange={({ currentTarget }) => choose({ opponent: currentTarget.value.trim() })}
      />
    </div>
  );
}

function Score({ name, opponent }: { name: string; opponent: string }): JSX.Element | null {
  const viewer = identity.value?.name;
  if (opponent) return <HeadToHead name={name} other={opponent} />;
  if (!viewer || viewer === name) return null;

  return (
    <HeadToHead name={name} other={viewer}>
      <Button onClick={() => choose({ ...noFilters, opponent: viewer })}>
        {t("profile.ourGames")}
      </Button>
    </HeadToHead>
  );
}

export function PlayerGames({
  name,
  hasFilters,
}: {
  name: string;
  hasFilters: boolean;
}): JSX.Element {
  const filters = hasFilters ? chosenFilters() : noFilters;
  const inUse = Object.entries<string>({ ...filters }).filter(([, value]) => value);
  const path = `players/${encodeURIComponent(name)}/games`;

  return (
    <Card title={t("standing.games")}>
      {hasFilters && <FilterFields {...filters} />}
      {hasFilters && <Score name={name} opponent={filters.opponent} />}
      <div class="filtered stack">
        <OnlineGames
          key={inUse.join()}
          player={{ name }}
          fetchPage={(cursor) =>
            getAsMe(path, { ...Object.fromEntries(inUse), limit: pageSize, cursor })
          }
          whenEmpty={t(inUse.length > 0 ? "profile.noMatch" : "standing.noGames")}
        />
      </div>
    </Card>
  );
}
