// The names that nobody may take.
import type { JSX } from "preact";

import type { ReservedNames as Listed } from "../api/messages";
import { t } from "../i18n/words";
import { Refusal } from "../refusal";
import { Field, type Fields, Form } from "../ui/Form";
import { Loaded, useLoaded } from "../ui/loading";
import { Card } from "../ui/Page";
import { Action } from "./Action";
import { change, read } from "./requests";

function pathOf(name: string): string {
  // A URL drops a part that is empty or all dots, and would then name another route.
  if (/^\.*$/.test(name)) throw new Refusal("invalid_name");
  return `reserved-names/${encodeURIComponent(name)}`;
}

export function ReservedNames(): JSX.Element {
  const list = useLoaded("", () => read<Listed>("reserved-names"));
  const reserve = async (field: Fields): Promise<void> => {
    await change("PUT", pathOf(field("name").trim()));
    list.reload();
  };

  const row = (name: string): JSX.Element => (
    <li key={name} class="row">
      <div>{name}</div>
      <Action
        label={t("names.free")}
        subject={name}
        text={t("names.free.text")}
        work={() => change("DELETE", pathOf(name))}
        onDone={list.reload}
      />
    </li>
  );
  const show = ({ names }: Listed): JSX.Element =>
    names.length > 0 ? <ul class="rows">{names.map(row)}</ul> : <p>{t("names.none")}</p>;

  return (
    <>
      <Card>
        <p>{t("names.text")}</p>
        <Form action={t("names.reserve")} onSubmit={reserve}>
          <Field label={t("login.name")} name="name" autocomplete="off" />
        </Form>
      </Card>
      <Card title={t("names.reserved")}>
        <Loaded from={list}>{show}</Loaded>
      </Card>
    </>
  );
}
