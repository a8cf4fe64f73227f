// The choices that every kind of game begins with.
import type { JSX } from "preact";

import { type Place, setting, variantFor, variantSettings } from "../device/settings";
import { traits } from "../engine/rules";
import { t } from "../i18n/words";
import { isServerRecent } from "../local/known-server";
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

function openingsFor(place: Place, rule: Rule): Opening[] {
  return openings.filter((opening) => {
    const { goTogether, isInFirstProtocol } = traits({ rule, opening });
    return goTogether && (isInFirstProtocol || place !== "online" || isServerRecent.value);
  });
}

/** What `VariantChoice` shows as chosen. */
export function offeredVariant(place: Place): Variant {
  const { rule, opening } = variantFor(place);
  return {
    rule,
    opening: openingsFor(place, rule).includes(opening) ? opening : usualVariant.opening,
  };
}

export function VariantChoice({ place }: { place: Place }): JSX.Element {
  const [ruleSetting, openingSetting] = variantSettings[place];
  const { rule, opening } = offeredVariant(place);

  return (
    <>
      <Segments
        label={t("setup.rule")}
        options={rules}
        value={rule}
        wording={(option) => t(`rule.${option}`)}
        onChange={setting(ruleSetting)}
      />
      <Segments
        label={t("setup.opening")}
        isTight
        options={openingsFor(place, rule)}
        value={opening}
        wording={(option) => t(`opening.${option}`)}
        onChange={setting(openingSetting)}
      />
      {opening !== "free" && <small>{t(`opening.${opening}.hint`)}</small>}
    </>
  );
}
