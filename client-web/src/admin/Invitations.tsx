// The codes with which people register while that is by invitation.
import type { JSX } from "preact";

import type { Invite, InviteRequest, Invites } from "../api/messages";
import { dateText } from "../i18n/wording";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { linkTo, useServerInfo } from "../online/server-info";
import { Refusal } from "../refusal";
import { CopyField } from "../ui/CopyField";
import { Field, type Fields, Form } from "../ui/Form";
import { Loaded, useLoaded } from "../ui/loading";
import { Card } from "../ui/Page";
import { Action } from "./Action";
import { mostInviteDays, mostInviteUses } from "./limits";
import { change, read } from "./requests";

function countIn(text: string, most: number): number {
  const count = Number(text);
  if (!Number.isInteger(count) || count < 1 || count > most) throw new Refusal("bad_invite_terms");
  return count;
}

function InviteRow({ invite, onDone }: { invite: Invite; onDone: () => void }): JSX.Element {
  const { code, uses_left, expires_at } = invite;
  return (
    <li class="invitation">
      <div class="row">
        <div>
          <code>{code}</code>
          <small>{t("invites.left", { count: uses_left, until: dateText(expires_at) })}</small>
        </div>
        <Action
          label={t("account.revoke")}
          subject={code}
          text={t("invites.revoke.text")}
          isDangerous
          work={() => change("DELETE", `invites/${encodeURIComponent(code)}`)}
          onDone={onDone}
        />
      </div>
      <CopyField label={t("invite.link")} text={`${linkTo("register")}?invite=${code}`} />
    </li>
  );
}

export function Invitations(): JSX.Element {
  const registration = useServerInfo().value?.registration ?? "invite";
  const list = useLoaded("", () => read<Invites>("invites"));

  const make = async (field: Fields): Promise<void> => {
    const uses = countIn(field("uses"), mostInviteUses);
    const body: InviteRequest = { uses, days: countIn(field("days"), mostInviteDays) };
    await change("POST", "invites", body);
    list.reload();
  };
  const show = ({ invites }: Invites): JSX.Element => (
    <>
      {invites.length === 0 && <p>{t("invites.none")}</p>}
      <ul class="rows">
        {invites.map((invite) => (
          <InviteRow key={invite.code} invite={invite} onDone={list.reload} />
        ))}
      </ul>
    </>
  );

  return (
    <>
      {registration !== "invite" && (
        <p class="note">
          {t("invites.idle")} <a href={pathTo("adminSection", "settings")}>{t("admin.settings")}</a>
        </p>
      )}
      <Card>
        <Form action={t("invites.make")} onSubmit={make}>
          <div class="columns always">
            <Field label={t("invites.uses")} name="uses" inputMode="numeric" defaultValue="1" />
            <Field label={t("invites.days")} name="days" inputMode="numeric" defaultValue="14" />
          </div>
        </Form>
      </Card>
      <Card title={t("invites.standing")}>
        <Loaded from={list}>{show}</Loaded>
      </Card>
    </>
  );
}
