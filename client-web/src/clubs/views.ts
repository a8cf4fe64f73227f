// The views of a club's page, which are in its URL so that a reload and Back keep them.
import type { Club } from "../api/messages";
import { pathTo } from "../navigation/paths";
import { chosen } from "../pages/players/query";

export type Tab =
  | "members"
  | "pupils"
  | "progress"
  | "live"
  | "tournaments"
  | "exercises"
  | "studies"
  | "leaderboard"
  | "settings";
export type View = Tab | "roster" | "cards";

export function tabOf(view: View): Tab {
  return view === "roster" || view === "cards" ? "pupils" : view;
}

/** The view in the URL, or else the first. */
export function viewAmong(views: [View, ...View[]]): View {
  return chosen("view", views);
}

export function linkToView({ id }: Club, view: View): string {
  const isFirst = view === "members" || view === "pupils";
  return pathTo("club", id) + (isFirst ? "" : `?view=${view}`);
}
