// Requests to the server that served the app.
import { requestTimeoutMs } from "../limits";
import { Refusal } from "../refusal";
import { isFamiliar, withFamiliarEntries } from "./familiar";
import { type Problem, protocolVersion } from "./messages";

export const apiUrl = new URL("api/v1/", document.baseURI);

export type Method = "GET" | "POST" | "PUT" | "DELETE";
export type Query = Record<string, string | number | boolean | null | undefined>;

export interface Options {
  token?: string | null;
  /** A `Blob` goes byte for byte, and anything else as JSON. */
  body?: object;
  query?: Query;
  /** For a request that may take longer than most. */
  timeoutMs?: number;
}

/** The address of a route, which tells the server what this client can read. */
export function routeUrl(path: string, query?: Query): URL {
  const url = new URL(path, apiUrl);
  for (const [name, value] of Object.entries<Query[string]>({
    ...query,
    protocol: protocolVersion,
  })) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

async function refusalIn(response: Response): Promise<Refusal> {
  const problem = (await response.json().catch(() => ({}))) as Partial<Problem>;
  const retryAfterS = Number(response.headers.get("Retry-After")) || 0;
  // An error with no code comes from a proxy that cannot reach the server.
  const code = problem.code ?? "unreachable";
  return new Refusal(code, problem.detail, retryAfterS * 1000, code, problem);
}

async function exchange<T>(
  method: Method,
  path: string,
  { token, body, query, timeoutMs = requestTimeoutMs }: Options,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const isFile = body instanceof Blob;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");

  const patience = new AbortController();
  const timer = setTimeout(patience.abort.bind(patience), timeoutMs);
  try {
    const response = await fetch(routeUrl(path, query), {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
      signal: patience.signal,
    });
    if (!response.ok) throw await refusalIn(response);
    return await read(response);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

/** Rejects with a `Refusal`, whose code is `unreachable` if the server gave no answer. */
export function request<T>(method: Method, path: string, options: Options = {}): Promise<T> {
  const read = async (response: Response): Promise<T> =>
    (response.status === 204 ? undefined : await response.json()) as T;
  return exchange(method, path, options, read);
}

/** As `request`, for an answer that is a file. */
export function requestFile(method: Method, path: string, options: Options = {}): Promise<Blob> {
  return exchange(method, path, options, (response) => response.blob());
}

/** For what the app shows. Lists lose their unfamiliar entries, and an unfamiliar game is refused. */
export async function get<T extends object>(
  path: string,
  query?: Query,
  token?: string | null,
): Promise<T> {
  const answer = await request<T>("GET", path, { query, token });
  if (!isFamiliar(answer)) throw new Refusal("client_outdated");
  return withFamiliarEntries(answer);
}
