// The choices that every kind of game begins with.
import type { JSX } from "preact";

import { type Place, setting, settings, variantSettings } from "../device/settings";
import { traits } from "../engine/rules";
import { t } from "../i18n/words";
import {
  colors,
  type ColorWish,
  type Opening,
  openings,
  type Rule,
  rules,
  usualVariant,
  type Variant,
} from "../terms";
import { Segments } from "../ui/controls";
import { StoneIcon } from "./players";

interface ColorProps {
  value: ColorWish;
  variant: Variant;
  onChange: (color: ColorWish) => void;
}

/** Where the opening settles the colours, this only says who opens. */
export function ColorChoice({ variant, ...choice }: ColorProps): JSX.Element {
  const { choosesColors } = traits(variant);
  const withStone = (color: ColorWish): JSX.Element => (
    <>
      <StoneIcon color={color} />
      {t(`color.${color}`)}
    </>
  );
  return (
    <Segments<ColorWish>
      label={t(choosesColors ? "setup.opener" : "setup.color")}
      options={[...colors, "random"]}
      wording={choosesColors ? (color) => t(`opener.${color}`) : withStone}
      {...choice}
    />
  );
}

function openingsFor(rule: Rule): Opening[] {
  return openings.filter((opening) => traits({ rule, opening }).goTogether);
}

export function VariantChoice({ place }: { place: Place }): JSX.Element {
  const [rule, opening] = variantSettings[place];

  const chooseRule = (chosen: Rule): void => {
    if (!openingsFor(chosen).includes(settings.value[opening]))
      setting(opening)(usualVariant.opening);
    setting(rule)(chosen);
  };

  return (
    <>
      <Segments
        label={t("setup.rule")}
        options={rules}
        value={settings.value[rule]}
        wording={(option) => t(`rule.${option}`)}
        onChange={chooseRule}
      />
      <Segments
        label={t("setup.opening")}
        options={openingsFor(settings.value[rule])}
        value={settings.value[opening]}
        wording={(option) => t(`opening.${option}`)}
        onChange={setting(opening)}
      />
    </>
  );
}
