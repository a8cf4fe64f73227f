// Importing, choosing and removing collections.
import type { JSX } from "preact";

import { dateText, numberText } from "../../../i18n/wording";
import { t } from "../../../i18n/words";
import { collectionLimits } from "../../../limits";
import { IconButton, Switch } from "../../../ui/controls";
import { confirm, Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { gamesText } from "../wording";
import { importFiles, isImporting, report, summaryOf } from "./importing";
import { ImportProblems, ImportProgress } from "./ImportStatus";
import {
  bytesIn,
  type Collection,
  collections,
  removeCollection,
  searchedCollections,
  setSearched,
} from "./store";

function CollectionRow({ collection }: { collection: Collection }): JSX.Element {
  const { files, games, addedAt } = collection;
  const [first, count] = [files[0]?.name ?? "", files.length - 1];
  const name = count > 0 ? t("search.manyFiles", { name: first, count }) : first;

  const askToRemove = (): void =>
    confirm({
      title: t("search.removeTitle"),
      text: t("search.removeText", { name }),
      action: t("search.remove"),
      onYes: () => {
        report.value = null;
        void removeCollection(collection);
      },
    });
  return (
    <li class="row">
      <Switch
        label={name}
        hint={`${gamesText(games)} · ${dateText(addedAt)}`}
        checked={searchedCollections.value?.includes(collection) ?? false}
        onChange={(isSearched) => setSearched(collection, isSearched)}
      />
      <IconButton icon="close" label={`${t("search.remove")} ${name}`} onClick={askToRemove} />
    </li>
  );
}

export function CollectionsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const all = collections.value ?? [];
  const used = numberText(Math.ceil(bytesIn(all) / 2 ** 20));

  return (
    <Dialog title={t("search.collections")} onClose={onClose}>
      <p>{t("search.formats")}</p>
      <FileButton look="primary" multiple disabled={isImporting.value} onFiles={importFiles}>
        {t("search.chooseFiles")}
      </FileButton>
      <ImportProgress />
      <p role="status">{report.value && summaryOf(report.value)}</p>
      {report.value && <ImportProblems report={report.value} />}
      <ul class="rows collections">
        {all.map((collection) => (
          <CollectionRow key={collection.id} collection={collection} />
        ))}
      </ul>
      <small>{t("search.room", { used, ...collectionLimits })}</small>
    </Dialog>
  );
}
