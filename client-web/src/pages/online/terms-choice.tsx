// The controls that set the terms of an online game, and what they are set to.
import type { JSX } from "preact";

import type { Terms, TimeControl } from "../../api/messages";
import { offeredVariant, VariantChoice } from "../../components/choices";
import { setting, settings } from "../../device/settings";
import { t } from "../../i18n/words";
import { clockRange, mostDaysPerMove } from "../../limits";
import { isServerRecent } from "../../local/known-server";
import { isLoggedIn } from "../../online/session";
import { Refusal } from "../../refusal";
import { type Clock, isSlow } from "../../terms";
import { Segments, Switch } from "../../ui/controls";
import { Field, type Fields } from "../../ui/Form";
import { Select } from "../../ui/Select";

const dayOptions = Array.from({ length: mostDaysPerMove }, (_, index) => index + 1);

export function chosenTerms(clock: Clock): Terms {
  return { ...offeredVariant("online"), clock, rated: settings.value.rated && isLoggedIn.value };
}

export function TermsChoice(): JSX.Element {
  return (
    <>
      <VariantChoice place="online" />
      <Switch
        label={t("terms.rated")}
        hint={isLoggedIn.value ? undefined : t("error.account_required")}
        checked={chosenTerms(null).rated}
        disabled={!isLoggedIn.value}
        onChange={setting("rated")}
      />
    </>
  );
}

function readMinutes(field: Fields): TimeControl {
  const numberIn = (name: string): number => Number(field(name).replace(",", "."));
  const initial_s = Math.round(numberIn("minutes") * 60);
  const increment_s = numberIn("increment");

  const { shortestS, longestS, longestIncrementS } = clockRange;
  const isInitialSound = initial_s >= shortestS && initial_s <= longestS;
  const isIncrementSound = increment_s >= 0 && increment_s <= longestIncrementS;
  if (!isInitialSound || !isIncrementSound || increment_s % 1 !== 0) throw new Refusal("bad_clock");
  return { initial_s, increment_s };
}

function MinutesFields(): JSX.Element {
  const { initial_s, increment_s } = settings.peek().clock;
  return (
    <div class="columns always">
      <Field
        label={t("terms.minutes")}
        name="minutes"
        inputMode="decimal"
        defaultValue={String(initial_s / 60)}
      />
      <Field
        label={t("terms.increment")}
        name="increment"
        inputMode="numeric"
        defaultValue={String(increment_s)}
      />
    </div>
  );
}

/** Says what becomes of a player who leaves, where the clock does not make that obvious. */
export function ClockNote({ clock }: { clock: Clock }): JSX.Element | null {
  if (!clock) return <small>{t("clockNote.none")}</small>;
  return isSlow({ clock }) ? <small>{t("clockNote.slow")}</small> : null;
}

function DaysField(): JSX.Element {
  const { days } = settings.value;
  return (
    <>
      <Select
        label={t("slow.timeForMove")}
        options={dayOptions}
        value={days}
        wording={(count) => t("slow.days", { count })}
        onChange={setting("days")}
      />
      <ClockNote clock={{ days }} />
    </>
  );
}

/** The fields of a form that choose a clock, and how to read it once the form is sent. */
export function useClockChoice(): [fields: JSX.Element, read: (field: Fields) => Clock] {
  const { hasClock, pace, days } = settings.value;
  const offersDays = isServerRecent.value;
  const wantsDays = offersDays && pace === "slow";

  const read = (field: Fields): Clock => {
    if (!hasClock) return null;
    if (wantsDays) return { days };

    const clock = readMinutes(field);
    setting("clock")(clock);
    return clock;
  };

  const fields = (
    <>
      <Switch label={t("terms.clock")} checked={hasClock} onChange={setting("hasClock")} />
      {!hasClock && <ClockNote clock={null} />}
      {hasClock && offersDays && (
        <Segments
          label={t("pace.label")}
          options={["live", "slow"]}
          value={pace}
          wording={(option) => t(`pace.${option}`)}
          onChange={setting("pace")}
        />
      )}
      {hasClock && (wantsDays ? <DaysField /> : <MinutesFields />)}
    </>
  );
  return [fields, read];
}
