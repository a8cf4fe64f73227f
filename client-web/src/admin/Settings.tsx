// The settings that hold at once, with no restart.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ServerSettings, SettingsChange } from "../api/messages";
import { t } from "../i18n/words";
import { fetchServerInfo } from "../online/server-info";
import { Segments, Switch } from "../ui/controls";
import { confirm } from "../ui/Dialog";
import { Field, type Fields, Form } from "../ui/Form";
import { Loaded, useLoaded } from "../ui/loading";
import { attempt, notify } from "../ui/notices";
import { Card } from "../ui/Page";
import { TextArea } from "../ui/TextArea";
import { longestAnnouncement, longestServerName } from "./limits";
import { change, read } from "./requests";

interface Props {
  settings: ServerSettings;
  save: (changed: SettingsChange) => Promise<void>;
}

function Texts({ settings, save }: Props): JSX.Element {
  const submit = (field: Fields): Promise<void> => {
    const lineIn = (name: string): string => field(name).replace(/\s+/g, " ").trim();
    return save({ name: lineIn("name"), announcement: lineIn("announcement") });
  };

  return (
    <Form action={t("setting.save")} onSubmit={submit}>
      <Field
        label={t("setting.name")}
        hint={t("setting.name.hint")}
        name="name"
        autocomplete="off"
        maxLength={longestServerName}
        defaultValue={settings.name}
      />
      <TextArea
        label={t("setting.announcement")}
        hint={t("setting.announcement.hint")}
        name="announcement"
        maxLength={longestAnnouncement}
        defaultValue={settings.announcement}
      />
    </Form>
  );
}

/** Draws a control again, so that it shows the server's value until the server has agreed. */
function usePutBack(): () => void {
  const [, setDrawings] = useState(0);
  return () => setDrawings((count) => count + 1);
}

type SwitchName = "members_only" | "guests" | "chat" | "house_bots";

/** These put people out in the middle of their games, so they ask first. */
const closingValues: Partial<Record<SwitchName, boolean>> = { members_only: true, guests: false };

function SettingSwitch({ name, settings, save }: Props & { name: SwitchName }): JSX.Element {
  const putBack = usePutBack();
  const label = t(`setting.${name}`);
  const isOverruled =
    (name === "guests" && settings.members_only) ||
    (name === "house_bots" && !settings.house_bots_available);

  const flip = (isOn: boolean): void => {
    putBack();
    const onYes = (): void => attempt(save({ [name]: isOn }));
    if (closingValues[name] !== isOn) onYes();
    else confirm({ title: label, text: t("setting.closing"), action: t("setting.close"), onYes });
  };

  return (
    <Switch
      label={label}
      hint={t(`setting.${name}.hint`)}
      checked={settings[name] && !isOverruled}
      disabled={isOverruled}
      onChange={flip}
    />
  );
}

const choices = {
  registration: ["open", "invite", "closed"],
  tournaments_by: ["anyone", "staff", "host"],
} as const;

function SettingChoice(props: Props & { name: keyof typeof choices }): JSX.Element {
  const { name, settings, save } = props;
  const putBack = usePutBack();
  const choose = (value: string): void => {
    putBack();
    attempt(save({ [name]: value }));
  };

  return (
    <Segments
      label={t(`setting.${name}`)}
      options={choices[name]}
      value={settings[name]}
      wording={(it) => t(`setting.value.${it}`)}
      onChange={choose}
    />
  );
}

function Cards({ found }: { found: ServerSettings }): JSX.Element {
  const [settings, setSettings] = useState(found);
  const save = async (changed: SettingsChange): Promise<void> => {
    setSettings(await change<ServerSettings>("PUT", "settings", changed));
    notify(() => t("setting.saved"));
    fetchServerInfo().catch(() => null);
  };
  const props = { settings, save };

  return (
    <>
      <Card>
        <Texts {...props} />
      </Card>
      <Card title={t("setting.who")}>
        <SettingChoice name="registration" {...props} />
        <SettingSwitch name="guests" {...props} />
        <SettingSwitch name="members_only" {...props} />
      </Card>
      <Card title={t("setting.play")}>
        <SettingSwitch name="chat" {...props} />
        <SettingSwitch name="house_bots" {...props} />
        <SettingChoice name="tournaments_by" {...props} />
        <small>{t("setting.tournaments_by.hint")}</small>
      </Card>
    </>
  );
}

export function Settings(): JSX.Element {
  const settings = useLoaded("", () => read<ServerSettings>("settings"));
  return <Loaded from={settings}>{(found) => <Cards found={found} />}</Loaded>;
}
