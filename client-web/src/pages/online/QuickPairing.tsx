// One tap to look for an opponent, and the wait that follows.
import type { JSX } from "preact";

import type { TimeControl } from "../../api/messages";
import { clockText, termsText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longSeekMs } from "../../limits";
import { connection } from "../../online/connection";
import { type Seek, seek, seeking, stopSeeking } from "../../online/seeking";
import type { Company } from "../../online/who-is-online";
import { Button } from "../../ui/controls";
import { useNow } from "../../ui/hooks";
import { Card } from "../../ui/Page";
import { InviteButton } from "./InviteButton";
import { LongWait } from "./LongWait";
import { chosenTerms, ClockNote, TermsChoice } from "./terms-choice";

const presets = [
  ["bullet", { initial_s: 60, increment_s: 1 }],
  ["blitz", { initial_s: 180, increment_s: 2 }],
  ["blitz", { initial_s: 300, increment_s: 3 }],
  ["rapid", { initial_s: 600, increment_s: 10 }],
  ["classical", { initial_s: 1800, increment_s: 5 }],
  ["none", null],
] as const satisfies [string, TimeControl | null][];

function Presets(): JSX.Element {
  const tile = ([pace, clock]: (typeof presets)[number]): JSX.Element => (
    <button class="tile preset" onClick={() => seek(chosenTerms(clock))}>
      <strong>{clock ? clockText(clock) : "∞"}</strong> <small>{t(`pace.${pace}`)}</small>
    </button>
  );

  return (
    <>
      <div class="presets">{presets.map(tile)}</div>
      <ClockNote clock={null} />
      <TermsChoice />
      <InviteButton kind="seek" />
    </>
  );
}

function Wait({ terms, since, company }: Seek & { company: Company | null }): JSX.Element {
  const isLong = useNow(true, 500) - since >= longSeekMs;

  return (
    <div class="seeking stack">
      <div class="row">
        <span class="spinner" />
        <div role="status">
          {t("lobby.seeking")}
          <small>{termsText(terms)}</small>
        </div>
        <Button onClick={stopSeeking}>{t("action.cancel")}</Button>
      </div>
      <ClockNote clock={terms.clock} />
      <div class="stack" aria-live="polite">
        {isLong && connection.value === "open" ? (
          <LongWait terms={terms} company={company} />
        ) : (
          <p class="empty">{t("wait.soon")}</p>
        )}
      </div>
    </div>
  );
}

export function QuickPairing({ company }: { company: Company | null }): JSX.Element {
  return (
    <Card title={t("lobby.quick")}>
      {seeking.value ? <Wait {...seeking.value} company={company} /> : <Presets />}
    </Card>
  );
}
