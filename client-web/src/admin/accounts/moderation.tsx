// What a moderator can do to a player.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { BanRequest, MuteRequest, RenameRequest } from "../../api/messages";
import { playerText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { longestName } from "../../limits";
import { Switch } from "../../ui/controls";
import { Field, type Fields } from "../../ui/Form";
import { Select } from "../../ui/Select";
import { Action } from "../Action";
import { longestReason } from "../limits";
import { change, playerPath } from "../requests";

export interface Target {
  name: string;
  onDone?: () => void;
}

const muteHours = [1, 24, 7 * 24, 30 * 24, 365 * 24];

function hoursText(hours: number): string {
  return hours < 24 ? t("act.hours", { count: hours }) : t("slow.days", { count: hours / 24 });
}

function ReasonField({ hint }: { hint: string }): JSX.Element {
  return <Field label={t("act.reason")} hint={hint} name="reason" maxLength={longestReason} />;
}

function reasonIn(field: Fields): BanRequest {
  return { reason: field("reason").trim() || null };
}

export function Mute({ name, onDone }: Target): JSX.Element {
  const [hours, setHours] = useState(24);
  const work = (field: Fields): Promise<unknown> => {
    const body: MuteRequest = { ...reasonIn(field), minutes: hours * 60 };
    return change("POST", playerPath(name, "mute"), body);
  };

  return (
    <Action
      label={t("act.mute")}
      subject={playerText(name)}
      text={t("act.mute.text")}
      {...{ work, onDone }}
    >
      <Select
        label={t("act.mute.length")}
        options={muteHours}
        value={hours}
        wording={hoursText}
        onChange={setHours}
      />
      <ReasonField hint={t("act.mute.reason")} />
    </Action>
  );
}

export function Ban({ name, onDone }: Target): JSX.Element {
  return (
    <Action
      label={t("act.ban")}
      subject={playerText(name)}
      text={t("act.ban.text")}
      isDangerous
      work={(field) => change("POST", playerPath(name, "ban"), reasonIn(field))}
      onDone={onDone}
    >
      <ReasonField hint={t("act.ban.reason")} />
    </Action>
  );
}

interface RenameProps {
  name: string;
  onRenamed: (name: string) => void;
}

export function Rename({ name, onRenamed }: RenameProps): JSX.Element {
  const [reserve, setReserve] = useState(true);
  const work = async (field: Fields): Promise<void> => {
    const body: RenameRequest = { name: field("name").trim(), reserve };
    await change("PUT", playerPath(name, "name"), body);
    onRenamed(body.name);
  };

  return (
    <Action label={t("act.rename")} subject={name} text={t("act.rename.text")} work={work}>
      <Field
        label={t("act.rename.name")}
        hint={t("login.nameHint", { longest: longestName })}
        name="name"
        autocomplete="off"
      />
      <Switch
        label={t("act.rename.reserve")}
        hint={t("act.rename.reserve.hint")}
        checked={reserve}
        onChange={setReserve}
      />
    </Action>
  );
}

/** The actions that ask for nothing but a yes. */
const plainActions = {
  unmute: { method: "DELETE", part: "mute", isDangerous: false },
  unban: { method: "DELETE", part: "ban", isDangerous: false },
  voidPoints: { method: "POST", part: "void-points", isDangerous: true },
  undoRatings: { method: "POST", part: "undo-ratings", isDangerous: true },
  delete: { method: "DELETE", part: "", isDangerous: true },
} as const;

export function PlainAction({
  kind,
  name,
  onDone,
}: Target & { kind: keyof typeof plainActions }): JSX.Element {
  const { method, part, isDangerous } = plainActions[kind];
  return (
    <Action
      label={t(`act.${kind}`)}
      subject={playerText(name)}
      text={t(`act.${kind}.text`)}
      isDangerous={isDangerous}
      work={() => change(method, playerPath(name, part))}
      onDone={onDone}
    />
  );
}
