// What the pages share that let someone in by a secret: a link, a card or a recovery code.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Login } from "../../api/messages";
import { request } from "../../api/rest";
import { t } from "../../i18n/words";
import { type PageName, pathTo } from "../../navigation/paths";
import { navigate, route } from "../../navigation/router";
import { forgetSecret } from "../../navigation/secrets";
import { switchTo } from "../../online/session";
import { codeOf, Refusal } from "../../refusal";
import { Card, Page } from "../../ui/Page";

/** The server refuses every kind of secret alike, but their remedies differ. */
const refusals = {
  host: "bad_host_link",
  "password-resets": "bad_reset_link",
  "password-resets/check": "bad_reset_link",
  recoveries: "bad_code",
  "sessions/card": "bad_card",
};

export async function sendSecret<T = Login>(path: keyof typeof refusals, body: object): Promise<T> {
  try {
    return await request<T>("POST", path, { body });
  } catch (error) {
    throw codeOf(error) === "bad_secret" ? new Refusal(refusals[path]) : error;
  }
}

/** The page is replaced, so that Back does not lead to it. */
export function enter(login: Login, page: PageName): void {
  forgetSecret();
  switchTo(login);
  navigate(pathTo(page), { replace: true });
}

interface Props {
  title: string;
  children: ComponentChildren;
}

export function EntrancePage({ title, children }: Props): JSX.Element {
  return (
    <Page title={title} width="narrow">
      <Card>
        {children}
        <p class="centred">
          <a href={pathTo("logIn")}>{t("entrance.logIn")}</a>
        </p>
      </Card>
    </Page>
  );
}

/** Shows its children only with a link's secret. The next person at the device gets none by Back. */
export function LinkPage({ title, children }: Props): JSX.Element {
  const { page, secret } = route.value;
  useLayoutEffect(() => () => forgetSecret(page), []);

  return (
    <EntrancePage key={secret} title={title}>
      {secret ? children : <p class="note">{t("entrance.noSecret")}</p>}
    </EntrancePage>
  );
}
