// Requests to the server that served the app.
import { requestTimeoutMs } from "../limits";
import { Refusal } from "../refusal";

export const apiUrl = new URL("api/v1/", document.baseURI);

export type Method = "GET" | "POST" | "PUT" | "DELETE";
export type Query = Record<string, string | number | null | undefined>;

interface Options {
  token?: string | null;
  body?: object;
  query?: Query;
}

async function refusalIn(response: Response): Promise<Refusal> {
  const problem = (await response.json().catch(() => ({}))) as { code?: string; detail?: string };
  const retryAfterS = Number(response.headers.get("Retry-After")) || 0;
  // An error with no code comes from a proxy that cannot reach the server.
  return new Refusal(problem.code ?? "unreachable", problem.detail, retryAfterS * 1000);
}

/** Rejects with a `Refusal`, whose code is `unreachable` if the server gave no answer. */
export async function request<T>(method: Method, path: string, options: Options = {}): Promise<T> {
  const { token, body, query = {} } = options;
  const url = new URL(path, apiUrl);
  for (const [name, value] of Object.entries(query)) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }

  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");

  const patience = new AbortController();
  const timer = setTimeout(patience.abort.bind(patience), requestTimeoutMs);
  try {
    const { signal } = patience;
    const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
    if (!response.ok) throw await refusalIn(response);
    return (response.status === 204 ? undefined : await response.json()) as T;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

export function get<T>(path: string, query?: Query): Promise<T> {
  return request("GET", path, { query });
}
