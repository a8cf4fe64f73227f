// The ways in which an organiser enters players: a class, one by name, or people with no device.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { TournamentEntry } from "../../api/messages";
import { t } from "../../i18n/words";
import { tournamentLimits } from "../../limits";
import { codeOf, Refusal } from "../../refusal";
import { Field, type Fields, Form } from "../../ui/Form";
import { notify } from "../../ui/notices";
import { Select } from "../../ui/Select";
import { TextArea } from "../../ui/TextArea";
import type { Followed, TournamentProps } from "../following";
import type { RealNames } from "../wording";

type Props = TournamentProps & { realNames?: RealNames };

/** The new rows may be out of sight, so a notice says that it is done. */
async function enter({ change }: Followed, entry: TournamentEntry): Promise<void> {
  await change("POST", ["players"], entry);
  notify(() => t("organise.entered"));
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
  // The server would take namesakes for one player.
  if (new Set(names).size < names.length) throw new Refusal("same_entrant_name");
  return names;
}

/** A teacher knows their pupils by real name, and so picks from a list. */
function ByName({ tournament, realNames }: Props): JSX.Element {
  const pupils = [...(realNames ?? [])].flatMap(([name, realName]) => (realName ? name : []));
  const [picked, setPicked] = useState("");
  const pupil = pupils.includes(picked) ? picked : pupils[0];

  const submit = (field: Fields): Promise<void> =>
    enter(tournament, { name: pupil ?? field("entrant").trim() }).catch((error: unknown) => {
      throw codeOf(error) === "not_allowed" ? new Refusal("joins_unaided") : error;
    });
  return (
    <Form action={t("organise.enterOne")} look="plain" onSubmit={submit}>
      {pupil ? (
        <Select
          label={t("organise.pupil")}
          options={pupils}
          value={pupil}
          wording={(name) => `${realNames?.get(name)} · ${name}`}
          onChange={setPicked}
        />
      ) : (
        <Field label={t("invite.whom")} hint={t("organise.byName.hint")} name="entrant" />
      )}
    </Form>
  );
}

export function Entering({ tournament, realNames }: Props): JSX.Element {
  const { club, format, real_boards } = tournament;
  const enterNames = async (field: Fields): Promise<void> =>
    enter(tournament, { without_device: namesIn(field) });

  return (
    <>
      {club?.class && (
        <Form
          action={t("organise.wholeClass")}
          look="plain"
          onSubmit={() => enter(tournament, { whole_class: true })}
        />
      )}
      <details>
        <summary>{t("organise.byName")}</summary>
        <ByName tournament={tournament} realNames={realNames} />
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
