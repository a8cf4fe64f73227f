// The organiser's hold on the entrants: pausing, byes and removal.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Entrant } from "../../api/messages";
import type { Method } from "../../api/rest";
import { t } from "../../i18n/words";
import { IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { isEntryClosed, type TournamentProps } from "../following";
import { Standings } from "../Standings";
import { entrantText, type RealNames } from "../wording";
import { Entering } from "./Entering";

type Props = TournamentProps & { realNames?: RealNames };
type Step = "pause" | "resume" | "bye" | "noBye" | "remove" | "readmit";

function stepsFor({ state, bye_next }: Entrant, { tournament }: TournamentProps): Step[] {
  if (state === "removed") return ["readmit"];
  if (state === "withdrawn") return ["remove"];
  if (state !== "active") return ["resume", "remove"];

  const hasByes = tournament.format === "swiss" && tournament.round !== tournament.rounds;
  return hasByes ? [bye_next ? "noBye" : "bye", "pause", "remove"] : ["pause", "remove"];
}

function EntrantDialog(props: Props & { entrant: Entrant; onClose: () => void }): JSX.Element {
  const { tournament, realNames, entrant, onClose } = props;
  const own = ["players", `~${entrant.number}`];
  const requests: Record<Step, [Method, string[], object?]> = {
    pause: ["PUT", own, { paused: true }],
    resume: ["PUT", own, { paused: false }],
    bye: ["PUT", own, { bye: true }],
    noBye: ["PUT", own, { bye: false }],
    remove: ["DELETE", own],
    readmit: ["POST", ["players"], { name: `~${entrant.number}` }],
  };

  return (
    <Dialog title={entrantText(entrant.name, realNames)} onClose={onClose}>
      {stepsFor(entrant, props).map((step) => (
        <Form
          action={t(`step.${step}`)}
          look={step === "remove" ? "danger" : "plain"}
          onSubmit={() => tournament.change(...requests[step]).then(onClose)}
        >
          <small>{t(`step.${step}.text`)}</small>
        </Form>
      ))}
    </Dialog>
  );
}

export function Players({ tournament, realNames }: Props): JSX.Element {
  // The dialog is not the row's, which a result may move to another page.
  const [managed, setManaged] = useState<Entrant | null>(null);
  const control = (entrant: Entrant): JSX.Element => (
    <IconButton
      icon="pencil"
      label={t("organise.manage", { name: entrantText(entrant.name, realNames) })}
      onClick={() => setManaged(entrant)}
    />
  );

  return (
    <>
      <Standings tournament={tournament} realNames={realNames} control={control} />
      {!isEntryClosed(tournament) && <Entering {...{ tournament, realNames }} />}
      {managed && (
        <EntrantDialog
          {...{ tournament, realNames }}
          entrant={managed}
          onClose={() => setManaged(null)}
        />
      )}
    </>
  );
}
