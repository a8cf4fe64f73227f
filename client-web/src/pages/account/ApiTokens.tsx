// The tokens with which a player's own programs use the API.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { NewToken, Token, Tokens } from "../../api/messages";
import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longestTokenLabel } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { outranks, roleText } from "../../online/roles";
import { requestAsMe } from "../../online/session";
import { Button, Switch } from "../../ui/controls";
import { CopyField } from "../../ui/CopyField";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { attempt } from "../../ui/notices";
import { Card } from "../../ui/Page";

export function ApiTokens(): JSX.Element {
  const list = useLoaded("", () => requestAsMe<Tokens>("GET", "me/tokens"));
  const [made, setMade] = useState<NewToken | null>(null);
  const [hasMyRole, setHasMyRole] = useState(false);

  const make = async (field: Fields): Promise<void> => {
    const body = { label: field("label"), with_role: hasMyRole || undefined };
    setMade(await requestAsMe<NewToken>("POST", "me/tokens", body));
    setHasMyRole(false);
    list.reload();
  };
  const revoke = async (id: string): Promise<void> => {
    await requestAsMe("DELETE", `me/tokens/${encodeURIComponent(id)}`);
    if (made?.id === id) setMade(null);
    list.reload();
  };
  const row = ({ id, label, created_at, role }: Token): JSX.Element => (
    <li key={id} class="row">
      <div>
        <strong>{label}</strong>
        <small>{dateText(created_at)}</small>
      </div>
      {role && role !== "player" && <span class="badge accent">{roleText(role)}</span>}
      <Button onClick={() => attempt(revoke(id))}>{t("account.revoke")}</Button>
    </li>
  );

  return (
    <Card title={t("account.tokens")}>
      <p>
        {t("account.tokensText")} <a href={pathTo("reference")}>{t("page.reference")}</a>
      </p>
      <Loaded from={list}>{({ tokens }) => <ul class="rows">{tokens.map(row)}</ul>}</Loaded>
      {made && <p class="note">{t("account.tokenOnce")}</p>}
      {made && <CopyField label={t("account.newToken")} text={made.token} />}
      <Form action={t("account.makeToken")} look="plain" onSubmit={make}>
        <Field label={t("account.tokenLabel")} name="label" maxLength={longestTokenLabel} />
        {outranks("player") && (
          <Switch
            label={t("account.tokenRole")}
            hint={t("account.tokenRole.hint")}
            checked={hasMyRole}
            onChange={setHasMyRole}
          />
        )}
      </Form>
    </Card>
  );
}
