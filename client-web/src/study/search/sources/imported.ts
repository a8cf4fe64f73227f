// The search in the player's collections.
import { t } from "../../../i18n/words";
import { Refusal } from "../../../refusal";
import type { Collection } from "../collections/store";
import type { Hit } from "../worker";
import { findOn, type FoundGame, type Source } from "./source";

/** The collection that holds a game, given its place among the games of them all. */
function holderOf(index: number, collections: Collection[]): Collection {
  let end = 0;
  const holder = collections.find(({ games }) => index < (end += games));
  if (!holder) throw new Refusal("collection_damaged");
  return holder;
}

async function described(hit: Hit, { name, details }: Collection): Promise<FoundGame> {
  const row = await details.slice(hit.detailsStart, hit.detailsStart + hit.detailsBytes).text();
  const [black, white, event = "", round, date = ""] = row.split("\t");

  const hasPlayers = Boolean(black || white);
  return {
    ...hit,
    title: hasPlayers ? `${black || t("color.black")} – ${white || t("color.white")}` : name,
    facts: [event, round ? t("search.round", { round }) : "", date],
  };
}

export function importedGames(collections: Collection[]): Source {
  const shelf = {
    key: JSON.stringify(collections.map(({ id, addedAt }) => [id, addedAt])),
    lines: collections.map(({ lines }) => lines),
  };
  return (query, signal) =>
    findOn(shelf, query, signal, (hit) => described(hit, holderOf(hit.index, collections)));
}
