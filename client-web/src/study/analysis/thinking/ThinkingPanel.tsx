// What the engine says of the position on the analysis board, and what it can be asked to do there.
import "./thinking.css";

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { range } from "../../../board/geometry";
import { survey } from "../../../engine/facts";
import { positionText } from "../../../engine/module";
import { goals } from "../../../engine/thinking";
import { t } from "../../../i18n/words";
import { thinkingLimits } from "../../../limits";
import { unfinishedGameIn } from "../../../positions/fair-play";
import { Button } from "../../../ui/controls";
import { Select } from "../../../ui/Select";
import type { PanelProps } from "../panel";
import { Defences } from "./Defences";
import { Leaders } from "./Leaders";
import { chosenGoal, isStopped, mostCores, prefer, preferences } from "./preferences";
import { Proving } from "./Proving";
import { Sparring } from "./Sparring";

function Count({ name }: { name: keyof typeof thinkingLimits }): JSX.Element {
  const most = name === "cores" ? mostCores : thinkingLimits[name];
  return (
    <Select
      label={t(`thinking.${name}`)}
      options={range(most).map((index) => index + 1)}
      value={Math.min(preferences.value[name], most)}
      wording={String}
      onChange={(count) => prefer({ [name]: count })}
    />
  );
}

interface ThinkingProps extends PanelProps {
  onProve: () => void;
  onSpar: () => void;
}

function Thinking({ onProve, onSpar, ...panel }: ThinkingProps): JSX.Element {
  const offered = goals.filter((goal) => goal !== "fifths" || panel.position.rule === "renju");
  const goal = offered.includes(chosenGoal.value) ? chosenGoal.value : "best";

  return (
    <>
      <div class="goal">
        <Select
          label={t("thinking.goal")}
          options={offered}
          value={goal}
          wording={(option) => t(`thinking.goal.${option}`)}
          onChange={(chosen) => {
            chosenGoal.value = chosen;
            isStopped.value = false;
          }}
        />
        <Button onClick={() => (isStopped.value = !isStopped.value)}>
          {t(isStopped.value ? "thinking.start" : "thinking.stop")}
        </Button>
      </div>
      {goal === "defences" ? <Defences {...panel} /> : <Leaders {...panel} goal={goal} />}
      <div class="buttons fill">
        <Button onClick={onProve}>{t("thinking.prove")}</Button>
        <Button onClick={onSpar}>{t("thinking.spar")}</Button>
      </div>
      <div class="options">
        {goal !== "defences" && <Count name={goal === "fifths" ? "fifths" : "lines"} />}
        {mostCores > 1 && <Count name="cores" />}
      </div>
    </>
  );
}

/** Shows nothing, and asks the engine nothing, where fair play forbids it. */
export function ThinkingPanel(props: PanelProps): JSX.Element | null {
  const { position } = props;
  const text = positionText(position);
  const [provingAt, setProvingAt] = useState<string | null>(null);
  const [isSparring, setSparring] = useState(false);
  useEffect(() => setProvingAt(null), [text]);

  const view = (): JSX.Element | null => {
    if (isSparring) return <Sparring {...props} onEnd={() => setSparring(false)} />;
    if (survey(position).isOver) return null;
    if (provingAt === text) return <Proving {...props} onEnd={() => setProvingAt(null)} />;
    return (
      <Thinking {...props} onProve={() => setProvingAt(text)} onSpar={() => setSparring(true)} />
    );
  };
  return unfinishedGameIn(position) ? null : <div class="thinking">{view()}</div>;
}
