// The search in the player's collections.
import { t } from "../../../i18n/words";
import { collectionsPreloadedBytes } from "../../../limits";
import { Refusal } from "../../../refusal";
import { positionOf, usualVariant } from "../../../terms";
import {
  bytesIn,
  type Collection,
  readCollections,
  searchedCollections,
} from "../collections/store";
import type { Hit } from "../worker";
import { findOn, type FoundGame, type Source } from "./source";

/** One file's games in a collection, with the details of all that collection's. */
interface Part {
  name: string;
  games: number;
  details: Blob;
}

/** The part that holds a game, given its place among the games of them all. */
function holderOf(index: number, parts: Part[]): Part {
  let end = 0;
  const holder = parts.find(({ games }) => index < (end += games));
  if (!holder) throw new Refusal("collection_damaged");
  return holder;
}

async function described(hit: Hit, { name, details }: Part): Promise<FoundGame> {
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
  const parts = collections.flatMap(({ files, details }) =>
    files.map((file) => ({ ...file, details })),
  );
  return (query, signal) =>
    findOn(shelf, query, signal, (hit) => described(hit, holderOf(hit.index, parts)));
}

/** Searches once for nothing, after which the worker has the games in memory. */
export async function preloadCollections(): Promise<void> {
  await readCollections();
  const searched = searchedCollections.value ?? [];
  if (searched.length === 0 || bytesIn(searched) > collectionsPreloadedBytes) return;

  const query = { position: positionOf({ ...usualVariant, moves: [] }), isAnyRule: true };
  await importedGames(searched)(query, new AbortController().signal);
}
