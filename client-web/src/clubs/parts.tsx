// Small parts that the pages of clubs and classes share.
import { type ComponentChildren, Fragment, type JSX } from "preact";

import type { Club } from "../api/messages";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { areLinksLocal } from "../online/server-info";
import { account, isLoggedIn } from "../online/session";
import { Card, Page } from "../ui/Page";

export interface ClubProps {
  club: Club;
  /** Tells the page that what it shows is out of date. */
  onChange: () => void;
}

interface WithLoginProps {
  title: string;
  /** Why it takes an account. */
  text: string;
  children: ComponentChildren;
}

/** What `children` have loaded goes when the login changes, so the next person sees none of it. */
export function WithLogin({ title, text, children }: WithLoginProps): JSX.Element {
  if (isLoggedIn.value) return <Fragment key={account.value?.token}>{children}</Fragment>;

  return (
    <Page title={title} width="narrow">
      <Card>
        <p>{text}</p>
        <a class="button primary" href={pathTo("logIn")}>
          {t("page.logIn")}
        </a>
        <a class="button" href={pathTo("register")}>
          {t("page.register")}
        </a>
      </Card>
    </Page>
  );
}

/** Such as "12 members · 3 online", or "30 pupils". */
export function sizeText(club: Club): string {
  if (club.class) return t("class.count", { count: club.members - club.owners.length });
  return `${t("club.count", { count: club.members })} · ${t("club.onlineCount", { count: club.online })}`;
}

/** Warns that a link made here leads nowhere on another device. */
export function LocalLinkNote(): JSX.Element | null {
  return areLinksLocal.value ? <small>{t("club.localOnly")}</small> : null;
}
