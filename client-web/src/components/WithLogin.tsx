// A page that takes an account.
import { type ComponentChildren, Fragment, type JSX } from "preact";

import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { account, isLoggedIn } from "../online/session";
import { Card, Page } from "../ui/Page";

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
