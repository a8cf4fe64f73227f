// A page's choices, kept in its URL so that a reload, a link and Back all keep them.
import { navigate, route } from "../../navigation/router";

/** The URL's value for `name`, or the first option. */
export function chosen<Value extends string>(
  name: string,
  options: readonly [Value, ...Value[]],
): Value {
  return options.find((option) => option === route.value.query.get(name)) ?? options[0];
}

/** A link to this page with some choices changed. An empty one is left out. */
export function withChoices(choices: Record<string, string>): string {
  const { path, query } = route.value;
  const all = Object.entries({ ...Object.fromEntries(query), ...choices });
  const search = new URLSearchParams(all.filter(([, value]) => value)).toString();
  return search ? `${path}?${search}` : path;
}

export function choose(choices: Record<string, string>): void {
  navigate(withChoices(choices), { replace: true });
}
