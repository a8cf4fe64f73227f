// Giving a study another name.
import type { JSX } from "preact";

import { t } from "../../i18n/words";
import { studyLimits } from "../../limits";
import { Refusal } from "../../refusal";
import { Dialog } from "../../ui/Dialog";
import { Field, type Fields, Form } from "../../ui/Form";
import { renameStudy, type StudyEntry } from "./store";

export function Rename({
  entry,
  onClose,
}: {
  entry: StudyEntry;
  onClose: () => void;
}): JSX.Element {
  const rename = async (field: Fields): Promise<void> => {
    if (field("name").trim() === "") throw new Refusal("study_needs_name");
    await renameStudy(entry.id, field("name"));
    onClose();
  };

  return (
    <Dialog title={t("studies.rename")} onClose={onClose}>
      <Form action={t("studies.rename")} onSubmit={rename}>
        <Field
          name="name"
          label={t("studies.name")}
          defaultValue={entry.name}
          maxLength={studyLimits.name}
          autofocus
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Form>
    </Dialog>
  );
}
