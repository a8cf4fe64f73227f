// What the analysis board says about its position.
import type { JSX } from "preact";

import { threatText } from "../../board/threats";
import { StoneIcon } from "../../components/players";
import type { Survey } from "../../engine/study";
import { t } from "../../i18n/words";
import { Remark } from "../Desk";

export function Situation({ seen }: { seen: Survey }): JSX.Element {
  const { mover, winner, isOver, threats } = seen;
  if (winner) return <Remark headline={t("result.wins", { color: t(`color.${winner}`) })} />;
  if (isOver) return <Remark headline={t("result.draw")}>{t("reason.full_board")}</Remark>;

  const turn = t("turn.of", { name: t(`color.${mover}`) });
  return (
    <Remark
      headline={
        <>
          <StoneIcon color={mover} /> {turn}
        </>
      }
    >
      {[...new Set(threats.map(threatText))].join(" ")}
    </Remark>
  );
}
