// What a teacher can do for one pupil: a menu, and then the chosen step.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { type Step, type StepProps, steps } from "./pupil-steps";

export function PupilDialog(props: StepProps): JSX.Element {
  const { pupil, onClose } = props;
  const [step, setStep] = useState<Step | null>(null);
  const offered = (Object.keys(steps) as Step[]).filter((it) => it !== "revoke" || pupil.card);

  // The button that was pressed has gone, and the focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [step]);

  const menu = (
    <>
      <a href={pathTo("player", pupil.name)}>{t("pupil.games", { name: pupil.name })}</a>
      <div class="pupil-menu">
        {offered.map((it) => (
          <Button look={it === "delete" ? "danger" : "plain"} onClick={() => setStep(it)}>
            {t(`pupil.${it}`)}
          </Button>
        ))}
      </div>
    </>
  );
  const show = (chosen: Step): JSX.Element => {
    const Form = steps[chosen];
    return (
      <>
        <h3 ref={heading} tabIndex={-1}>
          {t(`pupil.${chosen}`)}
        </h3>
        <p>{t(`pupil.${chosen}.text`)}</p>
        <Form {...props} />
      </>
    );
  };

  return (
    <Dialog title={pupil.real_name ?? pupil.name} onClose={onClose}>
      {step ? show(step) : menu}
    </Dialog>
  );
}
