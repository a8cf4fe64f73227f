// The studies on this device.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { pageSize } from "../../limits";
import { pathTo } from "../../navigation/paths";
import { IconButton } from "../../ui/controls";
import { confirm } from "../../ui/Dialog";
import { Field } from "../../ui/Form";
import { Loaded, useLoaded } from "../../ui/loading";
import { LongList } from "../../ui/LongList";
import { attempt } from "../../ui/notices";
import { Card, Page } from "../../ui/Page";
import { useRecordDrops } from "../records/opened";
import { OpenFileButton } from "../records/parts";
import { isForThisPlayer } from "../shared/copies";
import { OnlyOnServer, standingOf } from "../shared/OnServer";
import { studyLink } from "./links";
import { Rename } from "./Rename";
import { deleteStudy, listStudies, studiesChanged, type StudyEntry } from "./store";

function StudyRow({ entry }: { entry: StudyEntry }): JSX.Element {
  const { id, name, changedAt } = entry;
  const [isRenaming, setRenaming] = useState(false);
  const askToDelete = (): void =>
    confirm({
      title: t("studies.deleteNamed", { name }),
      text: t(entry.remote ? "shared.deleteCopy" : "studies.deleteText"),
      action: t("studies.delete"),
      onYes: () => attempt(deleteStudy(id)),
    });

  return (
    <li class="row">
      <div>
        <a href={studyLink(id)}>
          <strong>{name}</strong>
        </a>
        <small>
          {dateText(changedAt, "short")}
          {entry.remote && ` · ${standingOf(entry)}`}
        </small>
      </div>
      <IconButton
        icon="pencil"
        label={t("studies.renameNamed", { name })}
        onClick={() => setRenaming(true)}
      />
      <IconButton icon="bin" label={t("studies.deleteNamed", { name })} onClick={askToDelete} />
      {isRenaming && <Rename entry={entry} onClose={() => setRenaming(false)} />}
    </li>
  );
}

function Studies({ entries }: { entries: StudyEntry[] }): JSX.Element {
  const [sought, setSought] = useState("");
  if (entries.length === 0) return <p class="empty">{t("studies.none")}</p>;

  const isFound = ({ name }: StudyEntry): boolean =>
    name.toLowerCase().includes(sought.trim().toLowerCase());
  return (
    <>
      {(entries.length > pageSize || sought) && (
        <Field
          type="search"
          label={t("studies.find")}
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      <LongList items={entries.filter(isFound)} look="rows">
        {(entry) => <StudyRow key={entry.id} entry={entry} />}
      </LongList>
    </>
  );
}

export function StudiesPage(): JSX.Element {
  const studies = useLoaded("", listStudies, studiesChanged());
  const hidden = studies.value?.filter((entry) => !isForThisPlayer(entry)).length ?? 0;
  useRecordDrops();

  return (
    <Page title={t("page.studies")}>
      <div class="buttons fill">
        <a class="button" href={pathTo("analysis")}>
          {t("studies.new")}
        </a>
        <OpenFileButton />
      </div>
      <Card title={t("studies.onDevice")}>
        <Loaded from={studies}>
          {(entries) => <Studies entries={entries.filter(isForThisPlayer)} />}
        </Loaded>
        {hidden > 0 && <p>{t("shared.hidden", { count: hidden })}</p>}
        <small>{t("studies.deviceNote")}</small>
      </Card>
      {studies.value && <OnlyOnServer entries={studies.value} />}
    </Page>
  );
}
