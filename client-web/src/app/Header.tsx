// The bar at the top of every page. On a phone its links fold into a menu.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { chooseLanguage, language, missingLanguage, preferredLanguages } from "../i18n/language";
import { t } from "../i18n/words";
import { type PageName, pathTo } from "../navigation/paths";
import { route } from "../navigation/router";
import { hasRole } from "../online/roles";
import { serverInfo, serverName } from "../online/server-info";
import { account, isLoggedIn, isPupil } from "../online/session";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

/** Each section of the app, with the pages that count as part of it. */
const sections = {
  home: ["computer", "ladder", "twoPlayers"],
  lobby: ["game"],
  tournaments: ["newTournament", "tournament", "projector"],
  learn: ["lesson", "puzzles", "puzzle", "analysis", "studies", "review", "records"],
  leaderboard: ["player"],
  clubs: ["club", "joinClub"],
  history: ["pastGame"],
  help: ["tips", "openingHelp", "faq", "teachers", "tournamentHelp", "reference"],
} satisfies Partial<Record<PageName, PageName[]>>;

function SectionLinks(): JSX.Element[] {
  const { page } = route.value;
  const shown = (Object.keys(sections) as (keyof typeof sections)[]).filter(
    (section) => (section !== "clubs" && section !== "tournaments") || serverInfo.value?.[section],
  );

  return shown.map((section) => (
    <a
      href={pathTo(section)}
      aria-current={section === page ? "page" : sections[section].some((it) => it === page)}
    >
      {t(section === "clubs" && isPupil.value ? "page.classes" : `page.${section}`)}
    </a>
  ));
}

/** Offers the next best language. The settings list them all. */
function LanguageSwitch(): JSX.Element {
  const other = preferredLanguages.value.find((it) => it !== language.value) ?? language.value;
  return (
    <Button look="quiet" icon="globe" onClick={() => chooseLanguage(other.tag)}>
      <span lang={other.tag}>{other.name}</span>
    </Button>
  );
}

function AccountLink(): JSX.Element {
  const name = isLoggedIn.value ? account.value?.name : null;
  return (
    <a class="button quiet who" href={name ? pathTo("player", name) : pathTo("logIn")}>
      <Icon name="person" />
      <span>{name ?? t("page.logIn")}</span>
    </a>
  );
}

export function Header(): JSX.Element {
  const [isMenuOpen, setMenuOpen] = useState(false);
  // The menu would cover the banner about a missing language.
  useLayoutEffect(() => setMenuOpen(false), [route.value, missingLanguage.value]);

  return (
    <header class="header">
      <a class="brand" href="./">
        <img src="icon.svg" alt="" width="26" height="26" />
        <bdi>{serverName.value}</bdi>
      </a>
      <nav class="on-wide" aria-label={t("page.menu")}>
        <SectionLinks />
      </nav>
      <div class="on-wide">
        <LanguageSwitch />
        {hasRole("moderator") && (
          <a
            class="icon-button"
            href={pathTo("admin")}
            title={t("page.admin")}
            aria-label={t("page.admin")}
          >
            <Icon name="shield" />
          </a>
        )}
        <a class="icon-button" href={pathTo("settings")} aria-label={t("page.settings")}>
          <Icon name="settings" />
        </a>
      </div>
      <AccountLink />
      <div class="on-narrow">
        <IconButton icon="menu" label={t("page.menu")} onClick={() => setMenuOpen(true)} />
      </div>
      {isMenuOpen && (
        <Dialog title={t("page.menu")} onClose={() => setMenuOpen(false)}>
          <nav class="menu">
            <SectionLinks />
            {hasRole("moderator") && <a href={pathTo("admin")}>{t("page.admin")}</a>}
            <a href={pathTo("settings")}>{t("page.settings")}</a>
          </nav>
          <LanguageSwitch />
        </Dialog>
      )}
    </header>
  );
}
