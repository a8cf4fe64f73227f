// Search by position: what was played from here, in the games that the player chooses.
import "./search.css";

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Stored } from "../../device/stored";
import { language } from "../../i18n/language";
import { t } from "../../i18n/words";
import { visibleGames } from "../../local/history";
import { identity } from "../../online/session";
import { unfinishedGameIn } from "../../positions/fair-play";
import { Button, IconButton, Segments } from "../../ui/controls";
import { Waiting } from "../../ui/loading";
import type { PanelProps } from "../analysis/panel";
import { CollectionsDialog } from "./collections/CollectionsDialog";
import { report, summaryOf } from "./collections/importing";
import { ImportProgress } from "./collections/ImportStatus";
import { collections, readCollections, searchedCollections } from "./collections/store";
import { Results } from "./Results";
import { importedGames, preloadCollections } from "./sources/imported";
import { ownGames } from "./sources/own";
import { publicGames } from "./sources/public";
import { searcher, type Source } from "./sources/source";

const sourceNames = ["imported", "own", "public"] as const;
type SourceName = (typeof sourceNames)[number];

const chosen = new Stored<SourceName>("search-source", "imported", (found) =>
  sourceNames.includes(found),
);

interface SearchProps extends PanelProps {
  open: () => Source;
  /** The source is opened again when one of these changes. */
  cues: unknown[];
}

function Search({ open, cues, ...panel }: SearchProps): JSX.Element {
  const [attempts, setAttempts] = useState(0);
  const retry = (): void => setAttempts((count) => count + 1);
  useEffect(() => {
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);

  const source = useMemo(open, [...cues, attempts, language.value]);
  return <Results {...panel} source={source} onRetry={retry} />;
}

function InCollections({ onManage, ...panel }: PanelProps & { onManage: () => void }): JSX.Element {
  useLayoutEffect(() => void readCollections(), []);

  const searched = searchedCollections.value;
  if (!searched) return <Waiting />;
  if (searched.length > 0) {
    return <Search {...panel} open={() => importedGames(searched)} cues={[searched]} />;
  }

  if (collections.value?.length) return <p>{t("search.noneChosen")}</p>;
  return (
    <>
      <Button icon="file" onClick={onManage}>
        {t("search.import")}
      </Button>
      <p>{t("search.noCollections")}</p>
    </>
  );
}

function InOwnGames(panel: PanelProps): JSX.Element {
  const [here, token] = [visibleGames.value, identity.value?.token ?? null];
  return <Search {...panel} key={token} open={() => ownGames(here, token)} cues={[here]} />;
}

function InPublicGames(panel: PanelProps): JSX.Element {
  return <Search {...panel} key={identity.value?.token} open={publicGames} cues={[]} />;
}

const views = { imported: InCollections, own: InOwnGames, public: InPublicGames };

/** Reads the collections ahead, if the panel would open on them. It tells of any failure itself. */
export function prepareSearch(): void {
  if (chosen.value === "imported") preloadCollections().catch(() => null);
}

/** Shows nothing when fair play forbids it, of which the page tells. */
export function SearchPanel(panel: PanelProps): JSX.Element | null {
  const [isManaging, setManaging] = useState(false);
  useLayoutEffect(() => void searcher.start(), []);
  if (unfinishedGameIn(panel.position)) return null;

  const manage = (): void => {
    chosen.value = "imported";
    setManaging(true);
  };
  const close = (): void => {
    setManaging(false);
    report.value = null;
  };

  const View = views[chosen.value];
  return (
    <div class="search">
      <div class="sources">
        <Segments
          label={t("search.source")}
          options={sourceNames}
          value={chosen.value}
          wording={(name) => t(`search.source.${name}`)}
          isTight
          onChange={(name) => (chosen.value = name)}
        />
        <IconButton icon="file" label={t("search.manage")} onClick={manage} />
      </div>
      {isManaging ? <CollectionsDialog onClose={close} /> : <ImportProgress />}
      {!isManaging && report.value && <p class="note">{summaryOf(report.value)}</p>}
      <View {...panel} onManage={manage} />
    </div>
  );
}
