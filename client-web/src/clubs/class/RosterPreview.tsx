// The pupils that a roster holds, and the button that makes their accounts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { Club, Pupil } from "../../api/messages";
import { t } from "../../i18n/words";
import { Refusal } from "../../refusal";
import { Form } from "../../ui/Form";
import { Waiting } from "../../ui/loading";
import { makePasswords, resetPasswords } from "./handouts";

export interface Source {
  bytes: Blob;
  /** Missing for pasted names. */
  fileName?: string;
  /** The teacher's choice, for a file that does not declare its own. */
  encoding?: string;
}

interface Props {
  club: Club;
  source: Source;
  /** As previewed: only those who are in the class already have a login name. */
  pupils: Pupil[];
  onMade: () => void;
}

export function RosterPreview({ club, source, pupils, onMade }: Props): JSX.Element {
  const [isMaking, setMaking] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const known = pupils.flatMap(({ name }) => name ?? []);
  const count = pupils.length - known.length;

  const makeAccounts = async (): Promise<void> => {
    const query = { encoding: source.encoding };
    const all = await makePasswords(club.id, { route: "pupils", body: source.bytes, query, count });

    // A try whose answer was lost has made these, with passwords that nobody has seen.
    const unseen = all.flatMap(({ name, password }) =>
      name && !password && !known.includes(name) ? name : [],
    );
    if (hasFailed && unseen.length > 0) await resetPasswords(club.id, unseen);
  };

  const submit = async (): Promise<void> => {
    setMaking(true);
    try {
      await makeAccounts();
      onMade();
    } catch (error) {
      setFailed(true);
      const isUnanswered = error instanceof Refusal && error.code === "unreachable";
      throw isUnanswered ? new Refusal("roster_unanswered") : error;
    } finally {
      setMaking(false);
    }
  };

  return (
    <>
      <p role="status">
        {t("roster.found", { count: pupils.length })}{" "}
        {known.length > 0 && t("roster.known", { count: known.length })}
      </p>
      {count > 0 && (
        <Form action={t("roster.make", { count })} onSubmit={submit}>
          {isMaking && <Waiting text={t("roster.making")} />}
        </Form>
      )}
      <ol class="roster">
        {pupils.map(({ real_name, name }) => (
          <li>
            <bdi>{real_name}</bdi> {name && <span class="badge">{t("roster.there")}</span>}
          </li>
        ))}
      </ol>
      {known.length > 0 && (
        <Form
          action={t("roster.reset", { count: known.length })}
          look="plain"
          warning={t("cards.newPasswords.text")}
          onSubmit={() => resetPasswords(club.id, known).then(onMade)}
        />
      )}
    </>
  );
}
