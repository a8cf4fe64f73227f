// Looks for a proof of either side's win until it has one, and keeps it in the tree.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { ask, fetchStrongNetwork } from "../../../engine/engine";
import type { Proof } from "../../../engine/thinking";
import { explain, t } from "../../../i18n/words";
import { proofNodes } from "../../../limits";
import { Button } from "../../../ui/controls";
import { usePageVisible } from "../../../ui/hooks";
import type { PanelProps } from "../panel";
import { lineText, roughly, winText } from "./parts";

/** It is for one position, and must be rendered afresh for another. */
export function Proving(props: PanelProps & { onEnd: () => void }): JSX.Element {
  const { position, onKeep, onPlay, onEnd } = props;
  const [nodes, setNodes] = useState(proofNodes.first);
  const [{ proof, failure }, setResult] = useState<{ proof?: Proof; failure?: unknown }>({});
  const isWorking = !proof && failure === undefined && nodes <= proofNodes.most;
  const isVisible = usePageVisible();

  useEffect(fetchStrongNetwork, []);
  useEffect(() => {
    if (!isWorking || !isVisible) return;

    const thinking = new AbortController();
    ask("prove", { position, nodes }, thinking.signal).then(
      (found) => (found ? setResult({ proof: found }) : setNodes(nodes * proofNodes.growth)),
      (error: unknown) => thinking.signal.aborted || setResult({ failure: error }),
    );
    return () => thinking.abort();
  }, [nodes, isWorking, isVisible]);

  useEffect(() => {
    if (proof) onKeep(proof.lines, winText(proof.winner));
  }, [proof]);

  const status = (): string => {
    if (proof)
      return `${winText(proof.winner)} ${t("thinking.kept", { count: proof.lines.length })}`;
    if (failure !== undefined) return explain(failure);
    return t(isWorking ? "thinking.proving" : "thinking.unproven");
  };
  const [mainLine] = proof?.lines ?? [];
  return (
    <>
      <p role="status">{status()}</p>
      {isWorking && <small>{t("thinking.provingUpTo", { nodes: roughly(nodes) })}</small>}
      {mainLine && <small>{lineText(mainLine)}</small>}
      <div class="buttons">
        {mainLine && <Button onClick={() => onPlay(mainLine)}>{t("sideline.win")}</Button>}
        <Button onClick={onEnd}>{t(isWorking ? "thinking.stop" : "thinking.back")}</Button>
      </div>
    </>
  );
}
