// A club's members: who is online, all of them, and for its owners the way to invite more.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, ClubMember } from "../api/messages";
import { LocalLinkNote } from "../components/LocalLinkNote";
import { PlayerLink } from "../components/players";
import { t } from "../i18n/words";
import { largestPage, playersPollMs } from "../limits";
import { linkTo } from "../online/server-info";
import { account, requestAsMe } from "../online/session";
import { InviteDialog } from "../pages/online/InviteButton";
import { Button, IconButton } from "../ui/controls";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Loaded, Paged, type Slice } from "../ui/loading";
import { Card } from "../ui/Page";
import { usePolled } from "../ui/polling";
import type { ClubProps } from "./parts";
import { clubRoute, fetchMembers } from "./requests";

function Name({ club, member }: { club: Club; member: ClubMember }): JSX.Element {
  return (
    <div>
      <span>
        <PlayerLink name={member.name} />{" "}
        {member.owner && (
          <span class="badge">{t(club.class ? "class.teacher" : "club.owner")}</span>
        )}
      </span>
    </div>
  );
}

function Online({ club }: { club: Club }): JSX.Element {
  const online = usePolled(() => fetchMembers(club.id, { online: true }), playersPollMs);
  // The dialog is not the row's, which may go while the terms are being chosen.
  const [challenged, setChallenged] = useState<string | null>(null);

  const row = (member: ClubMember): JSX.Element => (
    <li key={member.name} class="row">
      <Name club={club} member={member} />
      <Button
        look="primary"
        aria-label={t("challenge.named", { name: member.name })}
        onClick={() => setChallenged(member.name)}
      >
        {t("invite.challenge")}
      </Button>
    </li>
  );
  const list = ({ items, next }: Slice<ClubMember>): JSX.Element => {
    const others = items.filter(({ name }) => name !== account.value?.name);
    return (
      <>
        {others.length === 0 && <p class="empty">{t("wait.alone")}</p>}
        <ul class="rows">{others.map(row)}</ul>
        {next !== null && <small>{t("company.more")}</small>}
      </>
    );
  };

  return (
    <Card title={t("company.title")}>
      {club.class && !club.chat && <small>{t("class.chatIsOff")}</small>}
      <Loaded from={online}>{list}</Loaded>
      {challenged && (
        <InviteDialog kind="challenge" name={challenged} onClose={() => setChallenged(null)} />
      )}
    </Card>
  );
}

function Invitation({ club, code, onChange }: ClubProps & { code: string }): JSX.Element {
  const renew = (): Promise<void> => requestAsMe("POST", clubRoute(club.id, "code")).then(onChange);
  return (
    <Card title={t("club.invite")}>
      <CopyField label={t("club.link")} text={linkTo("joinClub", code)} />
      <p>
        {t("club.invite.text")} <code class="join-code">{code.match(/.{1,4}/g)?.join("-")}</code>
      </p>
      <LocalLinkNote />
      <Form action={t("club.renew")} look="plain" warning={t("club.renew.text")} onSubmit={renew} />
    </Card>
  );
}

interface MemberDialogProps extends ClubProps {
  name: string;
  onClose: () => void;
}

function MemberDialog({ club, name, onChange, onClose }: MemberDialogProps): JSX.Element {
  const change = async (method: "PUT" | "DELETE", list: string): Promise<void> => {
    await requestAsMe(method, clubRoute(club.id, list, name));
    onChange();
    onClose();
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <Form action={t("member.promote")} look="plain" onSubmit={() => change("PUT", "owners")}>
        <p>{t("member.promote.text")}</p>
      </Form>
      <Form action={t("member.remove")} look="danger" onSubmit={() => change("DELETE", "members")}>
        <p>{t("member.remove.text")}</p>
      </Form>
    </Dialog>
  );
}

function Everyone({ club, onChange }: ClubProps): JSX.Element {
  const [managed, setManaged] = useState<string | null>(null);

  const row = (member: ClubMember): JSX.Element => (
    <li key={member.name} class="row">
      <Name club={club} member={member} />
      {club.owner && !member.owner && (
        <IconButton
          icon="pencil"
          label={t("member.manage", { name: member.name })}
          onClick={() => setManaged(member.name)}
        />
      )}
    </li>
  );
  return (
    <Card title={t("view.members")}>
      <Paged
        key={[club.members, ...club.owners].join()}
        load={(cursor) => fetchMembers(club.id, { cursor, limit: largestPage })}
        whenEmpty={t("wait.alone")}
      >
        {(members) => <ul class="rows">{members.map(row)}</ul>}
      </Paged>
      {managed && (
        <MemberDialog
          club={club}
          name={managed}
          onChange={onChange}
          onClose={() => setManaged(null)}
        />
      )}
    </Card>
  );
}

export function Members(props: ClubProps): JSX.Element {
  const { club } = props;
  return (
    <div class="columns">
      <div class="stack">
        <Online club={club} />
        {club.code !== null && <Invitation {...props} code={club.code} />}
      </div>
      <Everyone {...props} />
    </div>
  );
}
