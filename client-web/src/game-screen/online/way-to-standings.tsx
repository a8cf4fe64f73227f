// Takes a player back to their tournament, a moment after they have seen their game end.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { lastPositionMs } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { navigate } from "../../navigation/router";
import { Button } from "../../ui/controls";
import type { Seated } from "./status";

function Leaving({ to, onStay }: { to: string; onStay: () => void }): JSX.Element {
  useEffect(() => {
    // A dialog is open for a reason, such as a report or a last word in the chat.
    const leave = (): void => (document.querySelector("dialog") ? onStay() : navigate(to));
    const timer = setTimeout(leave, lastPositionMs);
    addEventListener("input", onStay);
    return () => {
      clearTimeout(timer);
      removeEventListener("input", onStay);
    };
  }, [to]);

  return (
    <div class="question">
      <p>{t("tournament.leaving")}</p>
      <Button onClick={onStay}>{t("tournament.stay")}</Button>
    </div>
  );
}

/** The prompt that says so. A game that had ended before its page was opened has none. */
export function useWayToStandings({ live: { state }, mine }: Seated): JSX.Element | null {
  const [stays, setStays] = useState(state.status === "ended");
  if (stays || !mine || !state.tournament || state.status !== "ended") return null;

  return <Leaving to={pathTo("tournament", state.tournament)} onStay={() => setStays(true)} />;
}
