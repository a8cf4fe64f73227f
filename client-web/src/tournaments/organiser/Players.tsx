// The organiser's hold on the entrants: entering them, pausing, byes and removal.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Entrant, TournamentEntry } from "../../api/messages";
import type { Method } from "../../api/rest";
import { t } from "../../i18n/words";
import { tournamentLimits } from "../../limits";
import { Refusal } from "../../refusal";
import { IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { TextArea } from "../../ui/TextArea";
import { isEntryClosed, type TournamentProps } from "../following";
import { Standings } from "../Standings";
import { entrantText, type RealNames } from "../wording";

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

function namesIn(field: Fields): string[] {
  const names = field("names")
    .split("\n")
    .map((name) => name.trim())
    .filter(Boolean);
  const isTooLong = names.some((name) => [...name].length > tournamentLimits.entrantName);
  if (names.length === 0 || names.length > tournamentLimits.namesAtOnce || isTooLong) {
    throw new Refusal("bad_entrant_names");
  }
  return names;
}

function Entering({ tournament }: TournamentProps): JSX.Element {
  const { club, format, real_boards } = tournament;
  const enter = (entry: TournamentEntry): Promise<void> =>
    tournament.change("POST", ["players"], entry);
  const enterNames = async (field: Fields): Promise<void> =>
    enter({ without_device: namesIn(field) });

  return (
    <>
      {club?.class && (
        <Form
          action={t("organise.wholeClass")}
          look="plain"
          onSubmit={() => enter({ whole_class: true })}
        />
      )}
      <details>
        <summary>{t("organise.byName")}</summary>
        <Form
          action={t("organise.enterOne")}
          look="plain"
          onSubmit={(field) => enter({ name: field("entrant").trim() })}
        >
          <Field label={t("invite.whom")} hint={t("organise.byName.hint")} name="entrant" />
        </Form>
      </details>
      {format !== "arena" && (
        <details open={real_boards && !club}>
          <summary>{t("organise.withoutDevice")}</summary>
          <Form action={t("organise.enter")} look="plain" onSubmit={enterNames}>
            <TextArea label={t("organise.names")} hint={t("organise.names.hint")} name="names" />
          </Form>
        </details>
      )}
    </>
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
      {!isEntryClosed(tournament) && <Entering tournament={tournament} />}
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
