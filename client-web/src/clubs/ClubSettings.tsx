// What owners and teachers can do to a club or a class as a whole, and leaving it.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { Club } from "../api/messages";
import { t } from "../i18n/words";
import { pathTo } from "../navigation/paths";
import { navigate } from "../navigation/router";
import { account, requestAsMe } from "../online/session";
import { codeOf, Refusal } from "../refusal";
import { Segments, Switch } from "../ui/controls";
import { Field, type Fields, Form } from "../ui/Form";
import { notify, notifyRefusal } from "../ui/notices";
import { Card } from "../ui/Page";
import { forgetHandouts } from "./class/handouts";
import { keepDraft } from "./class/Roster";
import type { ClubProps } from "./parts";
import { clubRoute } from "./requests";

function kindOf(club: Club): "class" | "club" {
  return club.class ? "class" : "club";
}

function goAway({ id }: Club): void {
  forgetHandouts(id);
  keepDraft(id, "");
  navigate(pathTo("clubs"), { replace: true });
}

/** Another player's name. */
function nameIn(field: Fields): string {
  const name = field("name").trim();
  // A URL drops a part that is empty or all dots, and would then name another route.
  if (/^\.*$/.test(name)) throw new Refusal("no_such_player");
  if (name.toLowerCase() === account.value?.name.toLowerCase()) throw new Refusal("own_name");
  return name;
}

function ChatSwitch({ club, onChange }: ClubProps): JSX.Element {
  const [isOn, setOn] = useState(club.chat);
  useEffect(() => setOn(club.chat), [club.chat]);

  const turn = (chat: boolean): void => {
    setOn(chat);
    requestAsMe("PUT", clubRoute(club.id), { chat }).then(onChange, (error: unknown) => {
      setOn(!chat);
      notifyRefusal(error);
    });
  };
  return (
    <Switch label={t("class.chat")} hint={t("class.chat.hint")} checked={isOn} onChange={turn} />
  );
}

function General({ club, onChange }: ClubProps): JSX.Element {
  const rename = async (field: Fields): Promise<void> => {
    await requestAsMe("PUT", clubRoute(club.id), { name: field("name").trim() });
    notify(() => t("club.saved"));
    onChange();
  };
  return (
    <Card>
      {club.class && <ChatSwitch club={club} onChange={onChange} />}
      <Form action={t("club.rename")} look="plain" onSubmit={rename}>
        <Field
          label={t(`${kindOf(club)}.name`)}
          autocomplete="off"
          name="name"
          defaultValue={club.name}
        />
      </Form>
    </Card>
  );
}

function Teachers({ club, onChange }: ClubProps): JSX.Element {
  const add = async (field: Fields): Promise<void> => {
    await requestAsMe("PUT", clubRoute(club.id, "owners", nameIn(field)));
    onChange();
  };
  return (
    <Card title={t("class.teachers")}>
      <p>{club.owners.join(", ")}</p>
      <Form action={t("class.share")} look="plain" warning={t("class.share.text")} onSubmit={add}>
        <Field label={t("class.share.whom")} name="name" autocomplete="off" />
      </Form>
    </Card>
  );
}

function Handover({ club, onChange }: ClubProps): JSX.Element {
  const kind = kindOf(club);
  const handOver = async (field: Fields): Promise<void> => {
    const name = nameIn(field);
    await requestAsMe("POST", clubRoute(club.id, "handover"), { name }).catch((error: unknown) => {
      throw !club.class && codeOf(error) === "no_such_player"
        ? new Refusal("no_such_member")
        : error;
    });
    notify(() => t("club.handedOver", { club: club.name, name }));
    if (club.class) goAway(club);
    else onChange();
  };
  return (
    <Card title={t(`${kind}.handOver`)}>
      <Form
        action={t("club.handOver.go")}
        look="plain"
        warning={t(`${kind}.handOver.text`)}
        onSubmit={handOver}
      >
        <Field label={t(`${kind}.handOver.whom`)} name="name" autocomplete="off" />
      </Form>
    </Card>
  );
}

function Leaving({ club }: { club: Club }): JSX.Element {
  const kind = kindOf(club);
  const leave = async (): Promise<void> => {
    await requestAsMe("DELETE", clubRoute(club.id, "members", account.value?.name ?? ""));
    goAway(club);
  };
  return (
    <Card>
      <Form
        action={t(`${kind}.leave`)}
        look="danger"
        warning={t(`${kind}.leave.text`)}
        onSubmit={leave}
      />
    </Card>
  );
}

function Ending({ club }: { club: Club }): JSX.Element {
  const [fate, setFate] = useState<"release" | "delete">("release");
  const text = t(club.class ? `class.end.${fate}.text` : "club.end.text");

  const end = async (): Promise<void> => {
    await requestAsMe("DELETE", clubRoute(club.id) + (club.class ? `?pupils=${fate}` : ""));
    goAway(club);
  };
  return (
    <Card>
      <Form action={t(`${kindOf(club)}.end`)} look="danger" warning={text} onSubmit={end}>
        {club.class && (
          <Segments
            label={t("class.end.accounts")}
            options={["release", "delete"]}
            value={fate}
            wording={(option) => t(`class.end.${option}`)}
            onChange={setFate}
          />
        )}
        <small>{text}</small>
      </Form>
    </Card>
  );
}

export function ClubSettings(props: ClubProps): JSX.Element {
  const { club } = props;
  const mayLeave = !club.owner || club.owners.length > 1;

  return (
    <div class="columns">
      {club.owner && <General {...props} />}
      {club.class && <Teachers {...props} />}
      {club.owner && <Handover {...props} />}
      {club.owner && <Ending club={club} />}
      {mayLeave && <Leaving club={club} />}
    </div>
  );
}
