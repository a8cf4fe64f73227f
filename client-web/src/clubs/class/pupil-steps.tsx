// The form of each thing that a teacher can do for one pupil.
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, ClubMember, PupilResetLink } from "../../api/messages";
import type { Method } from "../../api/rest";
import { LocalLinkNote } from "../../components/LocalLinkNote";
import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longestName } from "../../limits";
import { navigate } from "../../navigation/router";
import { linkTo } from "../../online/server-info";
import { requestAsMe } from "../../online/session";
import { Switch } from "../../ui/controls";
import { CopyField } from "../../ui/CopyField";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { notify } from "../../ui/notices";
import { QrCode } from "../../ui/QrCode";
import { Select } from "../../ui/Select";
import type { ClubProps } from "../parts";
import { fetchClubs } from "../../online/clubs";
import { clubRoute } from "../requests";
import { linkToView } from "../views";
import { amendHandout, type Handout, makeCards, resetPasswords } from "./handouts";

export interface StepProps extends ClubProps {
  pupil: ClubMember;
  onClose: () => void;
}

interface Change {
  method: Method;
  list?: "pupils" | "members";
  below?: string[];
  body?: object;
  /** What it does to the pupil's unprinted card. */
  handout?: Partial<Handout>;
}

async function change({ club, pupil, onChange, onClose }: StepProps, asked: Change): Promise<void> {
  const { method, list = "pupils", below = [], body, handout = {} } = asked;
  await requestAsMe(method, clubRoute(club.id, list, pupil.name, ...below), body);

  amendHandout(club.id, pupil.name, handout);
  notify(() => t("club.saved"));
  onChange();
  onClose();
}

/** A step that asks for nothing but a yes. */
function plainStep(
  step: "revoke" | "remove" | "release" | "delete",
  asked: Change,
): FunctionComponent<StepProps> {
  return (props) => (
    <Form action={t(`pupil.${step}`)} look="danger" onSubmit={() => change(props, asked)} />
  );
}

/** A step that ends at a card to print. */
function cardStep(make: typeof resetPasswords): FunctionComponent<StepProps> {
  return ({ club, pupil, onChange }) => {
    const submit = async (): Promise<void> => {
      await make(club.id, [pupil.name]);
      onChange();
      navigate(linkToView(club, "cards"));
    };
    return <Form action={t("pupil.make")} onSubmit={submit} />;
  };
}

function ResetLink({ club, pupil }: StepProps): JSX.Element {
  const [made, setMade] = useState<PupilResetLink | null>(null);
  const path = clubRoute(club.id, "pupils", pupil.name, "reset-link");
  if (!made) {
    const make = async (): Promise<void> =>
      setMade(await requestAsMe<PupilResetLink>("POST", path));
    return <Form action={t("invite.create.go")} onSubmit={make} />;
  }

  const link = linkTo("reset", made.secret);
  return (
    <>
      <QrCode text={link} label={t("cards.qrCode", { name: pupil.name })} />
      <CopyField label={t("pupil.link")} text={link} />
      <small>{t("pupil.link.expires", { time: dateText(made.expires_at, "short") })}</small>
      <LocalLinkNote />
    </>
  );
}

function Rename(props: StepProps): JSX.Element {
  const { pupil } = props;
  const submit = (field: Fields): Promise<void> => {
    const names = { real_name: field("real_name").trim(), name: field("name").trim() };
    const body = { ...names, name: names.name === pupil.name ? undefined : names.name };
    return change(props, { method: "PUT", body, handout: names });
  };
  return (
    <Form action={t("pupil.rename")} onSubmit={submit}>
      <Field
        label={t("pupil.realName")}
        name="real_name"
        autocomplete="off"
        autocapitalize="words"
        defaultValue={pupil.real_name ?? ""}
      />
      <Field
        label={t("pupil.loginName")}
        hint={t("pupil.loginName.hint", { longest: longestName })}
        name="name"
        autocomplete="off"
        defaultValue={pupil.name}
      />
    </Form>
  );
}

function Move(props: StepProps): JSX.Element {
  const clubs = useLoaded("", fetchClubs);
  const [chosen, setChosen] = useState<string | null>(null);
  const [stay, setStay] = useState(false);

  const form = (all: Club[]): JSX.Element => {
    const others = all.filter((it) => it.class && it.owner && it.id !== props.club.id);
    const to = chosen ?? others[0]?.id;
    if (!to) return <p class="note">{t("pupil.move.nowhere")}</p>;

    const move: Change = { method: "POST", below: ["move"], body: { to, stay } };
    return (
      <Form action={t("pupil.move.go")} onSubmit={() => change(props, move)}>
        <Select
          label={t("class.badge")}
          options={others.map(({ id }) => id)}
          value={to}
          wording={(id) => others.find((it) => it.id === id)?.name ?? id}
          onChange={setChosen}
        />
        <Switch label={t("pupil.move.stay")} checked={stay} onChange={setStay} />
      </Form>
    );
  };
  return <Loaded from={clubs}>{form}</Loaded>;
}

export const steps = {
  password: cardStep(resetPasswords),
  link: ResetLink,
  card: cardStep(makeCards),
  revoke: plainStep("revoke", { method: "DELETE", below: ["card"], handout: { secret: null } }),
  rename: Rename,
  move: Move,
  remove: plainStep("remove", { method: "DELETE", list: "members" }),
  release: plainStep("release", { method: "POST", below: ["release"], handout: { secret: null } }),
  delete: plainStep("delete", { method: "DELETE", handout: { password: null, secret: null } }),
};

export type Step = keyof typeof steps;
