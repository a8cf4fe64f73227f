// What stays open to someone who is not logged in, where the host has closed the server to them.
import { computed } from "@preact/signals";

import type { PageName } from "../navigation/paths";
import { loginPages, needsServer, route } from "../navigation/router";
import { admitsGuests, serverInfo } from "./server-info";
import { isLoggedIn } from "./session";

/** These work with no server, or lead in. Any other page is for members. */
const openPages: PageName[] = [
  ...loginPages,
  "home",
  "computer",
  "ladder",
  "twoPlayers",
  "history",
  "pastGame",
  "settings",
  "learn",
  "lesson",
  "puzzles",
  "puzzle",
  "analysis",
  "studies",
  "review",
  "records",
  "help",
  "tips",
  "openingHelp",
  "faq",
  "teachers",
  "tournamentHelp",
  "reference",
];

/** Whether the server answers this device nothing but a login. */
export const isStranger = computed(() => !isLoggedIn.value && !!serverInfo.value?.members_only);

export const mayPlayOnline = computed(() => isLoggedIn.value || admitsGuests.value);

/** Whether the login page stands in for the page on show. */
export const needsLogin = computed(() => {
  const { page } = route.value;
  if (needsServer.value) return !mayPlayOnline.value;
  return isStranger.value && page !== null && !openPages.includes(page);
});
