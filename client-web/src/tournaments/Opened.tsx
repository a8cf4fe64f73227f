// Follows the tournament that a page is about, or says why it cannot.
import type { JSX } from "preact";

import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { isLoggedIn } from "../online/session";
import { codeOf } from "../refusal";
import { Loaded } from "../ui/loading";
import { Card, Page } from "../ui/Page";
import { type Followed, useTournament } from "./following";

/** To someone who is not logged in, a class's tournament looks just like one that is gone. */
function NotFound(): JSX.Element {
  return (
    <Page title={t("tournament.notFound")} width="narrow">
      <Card>
        <p>{t("tournament.notFound.text")}</p>
        <a class="button primary" href={pathTo(isLoggedIn.value ? "tournaments" : "logIn")}>
          {t(isLoggedIn.value ? "tournament.all" : "page.logIn")}
        </a>
      </Card>
    </Page>
  );
}

interface Props {
  id: string;
  /** With a `failure`, the tournament is as it was last heard of. */
  children: (tournament: Followed, failure: unknown) => JSX.Element;
}

export function Opened({ id, children }: Props): JSX.Element {
  const loading = useTournament(id);
  if (codeOf(loading.failure) === "no_such_tournament") return <NotFound />;
  return <Loaded from={loading}>{(tournament) => children(tournament, loading.failure)}</Loaded>;
}
