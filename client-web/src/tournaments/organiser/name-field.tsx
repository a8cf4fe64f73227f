// The field for a tournament's name, and how to read it.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { tournamentLimits } from "../../limits";
import { Refusal } from "../../refusal";
import { Field, type Fields } from "../../ui/Form";

export function NameField({ name = "" }: { name?: string }): JSX.Element {
  return (
    <Field
      label={t("making.name")}
      name="name"
      autocomplete="off"
      autocapitalize="words"
      defaultValue={name}
    />
  );
}

export function nameIn(field: Fields): string {
  const name = field("name").trim();
  if (!name || [...name].length > tournamentLimits.name) throw new Refusal("bad_tournament_name");
  return name;
}
