// The preferences of this device.
import type { JSX } from "preact";

import { playCall, playClick } from "../board/sound";
import { SafariWarning } from "../components/SafariWarning";
import { askToInstall, isClearedWhenAway } from "../device/installing";
import { offlineUse } from "../device/offline-use";
import { isStorageKept } from "../device/persistence";
import { setting, settings } from "../device/settings";
import { chooseLanguage, languages } from "../i18n/language";
import { t } from "../i18n/words";
import { hasTournaments } from "../online/server-info";
import { Button, Segments, Switch } from "../ui/controls";
import { Card, Page } from "../ui/Page";

function BoardSwitch({
  name,
}: {
  name: "aimFirst" | "moveNumbers" | "sound" | "chime";
}): JSX.Element {
  const change = (isOn: boolean): void => {
    setting(name)(isOn);
    if (name === "sound" && isOn) playClick();
    if (name === "chime" && isOn) playCall();
  };
  return (
    <Switch
      label={t(`settings.${name}`)}
      hint={t(`settings.${name}.hint`)}
      checked={settings.value[name]}
      onChange={change}
    />
  );
}

function LanguageChoice(): JSX.Element {
  const names = new Map(languages.map(({ tag, name }) => [tag, name]));
  const chosen = settings.value.language;
  return (
    <Segments
      label={t("settings.language")}
      options={["auto", ...names.keys()]}
      value={names.has(chosen) ? chosen : "auto"}
      wording={(tag) =>
        tag === "auto" ? t("settings.auto") : <span lang={tag}>{names.get(tag)}</span>
      }
      onChange={chooseLanguage}
    />
  );
}

export function SettingsPage(): JSX.Element {
  return (
    <Page title={t("page.settings")} width="narrow">
      <Card title={t("settings.appearance")}>
        <LanguageChoice />
        <Segments
          label={t("settings.theme")}
          options={["auto", "light", "dark"]}
          value={settings.value.theme}
          wording={(theme) => t(`settings.${theme}`)}
          onChange={setting("theme")}
        />
      </Card>
      <Card title={t("board.name")}>
        <BoardSwitch name="aimFirst" />
        <BoardSwitch name="moveNumbers" />
        <BoardSwitch name="sound" />
        {hasTournaments.value && <BoardSwitch name="chime" />}
      </Card>
      <Card title={t("settings.device")}>
        <p>
          {t(`offline.${offlineUse.value}`)}{" "}
          {!isClearedWhenAway && t(isStorageKept.value ? "storage.kept" : "storage.notKept")}
        </p>
        <SafariWarning isStanding />
        {askToInstall.value && <Button onClick={askToInstall.value}>{t("install.title")}</Button>}
        <a href="licences.txt">{t("settings.licences")}</a>
      </Card>
    </Page>
  );
}
