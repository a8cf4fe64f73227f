// Requests to the host's routes.
import type { Method, Query } from "../api/rest";
import { pageSize } from "../limits";
import { fetchOwnProfile } from "../online/own-profile";
import { getAsMe, requestAsMe } from "../online/session";
import { codeOf, Refusal } from "../refusal";
import type { Slice } from "../ui/loading";

/** The role may have been taken away, and the page then closes. */
function rethrow(error: unknown): never {
  if (codeOf(error) !== "not_allowed") throw error;

  fetchOwnProfile().catch(() => null);
  throw new Refusal("beyond_role");
}

export function read<T extends object>(path: string, query?: Query): Promise<T> {
  return getAsMe<T>(`admin/${path}`, query).catch(rethrow);
}

export function change<T = undefined>(method: Method, path: string, body?: object): Promise<T> {
  return requestAsMe<T>(method, `admin/${path}`, body).catch(rethrow);
}

/** The `load` of a `Paged` list. */
export function pagesOf<Page extends { next: string | null }, Item>(
  path: string,
  itemsOf: (page: Page) => Item[],
  query?: Query,
): (cursor: string | null) => Promise<Slice<Item>> {
  return async (cursor) => {
    const page = await read<Page>(path, { ...query, cursor, limit: pageSize });
    return { items: itemsOf(page), next: page.next };
  };
}

export function playerPath(name: string, part = ""): string {
  return `players/${encodeURIComponent(name)}${part && `/${part}`}`;
}
