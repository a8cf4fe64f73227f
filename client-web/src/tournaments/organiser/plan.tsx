// The format and schedule of a tournament that is being made: their fields, and the request.
import type { JSX } from "preact";

import type { Club, NewTournament, TournamentFormat } from "../../api/messages";
import { t } from "../../i18n/words";
import { tournamentLimits } from "../../limits";
import { Refusal } from "../../refusal";
import { Segments, Switch } from "../../ui/controls";
import { Field, type Fields } from "../../ui/Form";
import { Select } from "../../ui/Select";
import { durationText } from "../wording";
import { nameIn } from "./name-field";

const dayS = 86_400;
const roundOptions = Array.from({ length: tournamentLimits.rounds }, (_, index) => index + 1);
const minuteOptions = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360, 720];
const breakOptionsS = [10, 30, 60, 120, 300, 600, 1800, 3600, dayS, 3 * dayS, 7 * dayS, 14 * dayS];

/** What the form's switches and choices are set to. */
export interface Plan {
  format: TournamentFormat;
  rounds: number;
  minutes: number;
  double: boolean;
  real_boards: boolean;
  pace: "hand" | "clock";
  round_break_s: number;
  start: "hand" | "time";
  weekly: boolean;
  /** `open`, `link`, or a club's id. */
  audience: string;
  whole_class: boolean;
}

export const usualPlan: Omit<Plan, "audience"> = {
  format: "swiss",
  rounds: 5,
  minutes: 45,
  double: false,
  real_boards: false,
  pace: "clock",
  round_break_s: 30,
  start: "hand",
  weekly: false,
  whole_class: true,
};

export interface PlanProps {
  plan: Plan;
  set: <Name extends keyof Plan>(name: Name) => (value: Plan[Name]) => void;
}

export function FormatFields({ plan, set }: PlanProps): JSX.Element {
  const { format } = plan;
  return (
    <>
      <Segments
        label={t("making.format")}
        options={["swiss", "round_robin", "arena"]}
        value={format}
        wording={(it) => t(`format.${it}`)}
        onChange={set("format")}
      />
      <small>{t(`making.${format}`)}</small>
      {format === "swiss" && (
        <Select
          label={t("making.rounds")}
          options={roundOptions}
          value={plan.rounds}
          wording={String}
          onChange={set("rounds")}
        />
      )}
      {format === "arena" ? (
        <Select
          label={t("making.length")}
          options={minuteOptions}
          value={plan.minutes}
          wording={(minutes) => durationText(minutes * 60)}
          onChange={set("minutes")}
        />
      ) : (
        <>
          <Switch
            label={t("making.double")}
            hint={t("making.double.hint")}
            checked={plan.double}
            onChange={set("double")}
          />
          <Switch
            label={t("making.realBoards")}
            hint={t("making.realBoards.hint")}
            checked={plan.real_boards}
            onChange={set("real_boards")}
          />
        </>
      )}
    </>
  );
}

export function ScheduleFields({ plan, set }: PlanProps): JSX.Element {
  const hasRounds = plan.format !== "arena";
  return (
    <>
      <Segments
        label={t("about.start")}
        options={["hand", "time"]}
        value={plan.start}
        wording={(it) => t(`making.start.${it}`)}
        onChange={set("start")}
      />
      {plan.start === "time" && (
        <>
          <Field label={t("making.startsAt")} name="starts_at" type="datetime-local" />
          <Switch label={t("making.weekly")} checked={plan.weekly} onChange={set("weekly")} />
        </>
      )}
      {hasRounds && (
        <Segments
          label={t("making.pace")}
          options={["clock", "hand"]}
          value={plan.pace}
          wording={(it) => t(`making.pace.${it}`)}
          onChange={set("pace")}
        />
      )}
      {hasRounds && plan.pace === "clock" && (
        <Select
          label={t("making.break")}
          options={breakOptionsS}
          value={plan.round_break_s}
          wording={durationText}
          onChange={set("round_break_s")}
        />
      )}
    </>
  );
}

/** The field's time is the device's own. */
function startIn(field: Fields): string {
  const start = new Date(field("starts_at"));
  const aheadS = (start.getTime() - Date.now()) / 1000;
  if (!(aheadS > 0 && aheadS <= tournamentLimits.daysAhead * dayS)) throw new Refusal("bad_start");
  return start.toISOString();
}

/** Leaves out whatever the plan's format or start has no use for. */
export function requestOf(plan: Plan, field: Fields, club?: Club): NewTournament {
  const { format, rounds, minutes, double, real_boards, round_break_s, weekly, whole_class } = plan;
  const hasRounds = format !== "arena";
  return {
    name: nameIn(field),
    format,
    ...(hasRounds ? { double, real_boards } : { minutes }),
    ...(format === "swiss" && { rounds }),
    ...(hasRounds && plan.pace === "clock" && { round_break_s }),
    ...(plan.start === "time" && { starts_at: startIn(field), weekly }),
    ...(club ? { club: club.id } : { listed: plan.audience === "open" }),
    ...(club?.class && { whole_class }),
  };
}
