// Making a tournament.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, MadeTournament } from "../api/messages";
import { fetchClubs } from "../online/clubs";
import { mayMakeTournament } from "../components/tournaments";
import { WithLogin } from "../components/WithLogin";
import { randomId } from "../device/random";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate, route } from "../navigation/router";
import { requestAsMe } from "../online/session";
import { chosenTerms, TermsChoice, useClockChoice } from "../pages/online/terms-choice";
import { Refusal } from "../refusal";
import { isSlow } from "../terms";
import { Switch } from "../ui/controls";
import { type Fields, Form } from "../ui/Form";
import { Loaded, useLoaded } from "../ui/loading";
import { Card, Page } from "../ui/Page";
import { Select } from "../ui/Select";
import { NameField } from "./organiser/name-field";
import {
  FormatFields,
  type Plan,
  type PlanProps,
  requestOf,
  ScheduleFields,
  usualPlan,
} from "./organiser/plan";

function Making({
  clubs,
  audiences,
}: {
  clubs: Club[];
  audiences: [string, ...string[]];
}): JSX.Element {
  // With the same key, a second try after a lost answer finds the tournament of the first.
  const [key] = useState(randomId);
  const [clockFields, readClock] = useClockChoice();
  const linked = audiences.find((it) => it === route.value.query.get("club"));
  const [plan, setPlan] = useState<Plan>({ ...usualPlan, audience: linked ?? audiences[0] });
  const set: PlanProps["set"] = (name) => (value) => setPlan({ ...plan, [name]: value });

  const clubOf = (audience: string): Club | undefined => clubs.find(({ id }) => id === audience);
  const club = clubOf(plan.audience);
  const isOnline = !plan.real_boards || plan.format === "arena";

  const make = async (field: Fields): Promise<void> => {
    const terms = isOnline && chosenTerms(readClock(field));
    if (terms && isSlow(terms) && plan.format === "arena") throw new Refusal("slow_arena");

    const wanted = { ...requestOf(plan, field, club), ...terms, key };
    const { id } = await requestAsMe<MadeTournament>("POST", "tournaments", wanted);
    navigate(`${pathTo("tournament", id)}?view=organise`, { replace: true });
  };

  return (
    <Form action={t("making.go")} onSubmit={make}>
      <Card>
        <NameField />
        <Select
          label={t("audience.label")}
          options={audiences}
          value={plan.audience}
          wording={(it) => clubOf(it)?.name ?? t(it === "open" ? "audience.open" : "audience.link")}
          onChange={set("audience")}
        />
        {club?.class && (
          <Switch
            label={t("organise.wholeClass")}
            hint={t("making.wholeClass.hint")}
            checked={plan.whole_class}
            onChange={set("whole_class")}
          />
        )}
        <FormatFields plan={plan} set={set} />
      </Card>
      {isOnline && (
        <Card>
          <TermsChoice />
          {clockFields}
        </Card>
      )}
      <Card>
        <ScheduleFields plan={plan} set={set} />
      </Card>
    </Form>
  );
}

function ForAccount(): JSX.Element {
  const clubs = useLoaded("", fetchClubs);

  const show = (all: Club[]): JSX.Element => {
    const ids = all.filter((club) => mayMakeTournament(club)).map(({ id }) => id);
    const [first, ...others] = mayMakeTournament() ? ["open", "link", ...ids] : ids;
    if (!first) return <p class="note">{t("making.notAllowed")}</p>;
    return <Making clubs={all} audiences={[first, ...others]} />;
  };
  return (
    <Page title={t("tournament.new")} width="narrow">
      <Loaded from={clubs}>{show}</Loaded>
    </Page>
  );
}

export function NewTournamentPage(): JSX.Element {
  return (
    <WithLogin title={t("tournament.new")} text={t("making.needsLogin")}>
      <ForAccount />
    </WithLogin>
  );
}
