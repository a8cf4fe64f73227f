// The choices that every kind of game begins with.
import type { JSX } from "preact";

import { setting, settings } from "../device/settings";
import { t } from "../i18n/words";
import { colors, type ColorWish, openings, rules } from "../terms";
import { Segments } from "../ui/controls";
import { StoneIcon } from "./players";

interface ColorProps {
  value: ColorWish;
  isSwap2: boolean;
  onChange: (color: ColorWish) => void;
}

/** In Swap2, "Black" only says who opens. */
export function ColorChoice({ isSwap2, ...choice }: ColorProps): JSX.Element {
  const withStone = (color: ColorWish): JSX.Element => (
    <>
      <StoneIcon color={color} />
      {t(`color.${color}`)}
    </>
  );
  return (
    <Segments<ColorWish>
      label={t(isSwap2 ? "setup.opener" : "setup.color")}
      options={[...colors, "random"]}
      wording={isSwap2 ? (color) => t(`opener.${color}`) : withStone}
      {...choice}
    />
  );
}

export function VariantChoice({ isOnline = false }: { isOnline?: boolean }): JSX.Element {
  const rule = isOnline ? "onlineRule" : "rule";
  const opening = isOnline ? "onlineOpening" : "opening";

  return (
    <>
      <Segments
        label={t("setup.rule")}
        options={rules}
        value={settings.value[rule]}
        wording={(option) => t(`rule.${option}`)}
        onChange={setting(rule)}
      />
      <Segments
        label={t("setup.opening")}
        options={openings}
        value={settings.value[opening]}
        wording={(option) => t(`opening.${option}`)}
        onChange={setting(opening)}
      />
    </>
  );
}
