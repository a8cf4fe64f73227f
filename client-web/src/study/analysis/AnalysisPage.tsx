// The analysis board's page: which study its address means, and keeping that address up to date.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { survey } from "../../engine/facts";
import { t } from "../../i18n/words";
import { pathTo } from "../../navigation/paths";
import { base } from "../../navigation/router";
import { positionIn } from "../../positions/links";
import { codeOf } from "../../refusal";
import type { Position } from "../../terms";
import { Loaded, useLoaded } from "../../ui/loading";
import { Page } from "../../ui/Page";
import { Linked } from "../Desk";
import { keepPlace, keptPlace } from "../place";
import { prepareSearch } from "../search/SearchPanel";
import { isForThisPlayer } from "../shared/copies";
import { studyLink } from "../studies/links";
import { type Cursor, cursorOf } from "../studies/module";
import { OpenStudy } from "../studies/open-study";
import { subscribe } from "../studies/store";
import { Drill } from "./drill/Drill";
import { useEditing } from "./editing";
import { Editor, type Mode, type Tab } from "./Editor";
import { SetUp } from "./SetUp";

/** What the browser's history keeps beside the address. */
interface Place {
  study?: string | undefined;
  tab?: Tab;
  /** A set-up that is not done yet. */
  draft?: Position | undefined;
}

interface Address {
  position: Position;
  ply: number;
  /** The study that the link names. */
  named: string | null;
  /** It says nothing of a position. */
  isBare: boolean;
  place: Place;
}

function addressIn(hash: string): Address {
  const { position, ply } = positionIn(hash);
  survey(position);

  const fields = new URLSearchParams(hash.slice(1));
  const place = keptPlace<Place>({});
  const isBare = [...fields.keys()].join() === "study" && !place.study;
  return { position, ply, named: fields.get("study"), isBare, place };
}

interface Opened {
  study: OpenStudy;
  start: Cursor;
}

/** On a device that lacks the study, a link still shows its line. */
async function open({ position, ply, named, isBare, place }: Address): Promise<Opened> {
  const id = place.study ?? named;
  const start = cursorOf(position, ply);
  try {
    const study = await (id ? OpenStudy.stored(id) : OpenStudy.of(position));
    return { study, start: isBare ? study.start : start };
  } catch (failure) {
    if (isBare || codeOf(failure) !== "no_local_study") throw failure;
    return { study: await OpenStudy.of(position), start };
  }
}

function Hidden(): JSX.Element {
  return (
    <Page title={t("home.analysis")}>
      <p>{t("shared.locked")}</p>
      <a class="button" href={pathTo("studies")}>
        {t("page.studies")}
      </a>
    </Page>
  );
}

function Workbench({ study, start, named, place }: Opened & Address): JSX.Element {
  const editing = useEditing(study, start);
  const [mode, setMode] = useState<Mode>(place.draft ? "setUp" : "edit");
  const [drafts, setDrafts] = useState(place.draft ? [place.draft] : []);
  const [tab, setTab] = useState<Tab>(place.tab ?? (study.entry.value ? "moves" : "engine"));
  const id = study.entry.value?.id;
  const { link } = editing;

  useEffect(() => {
    study.sync();
    return subscribe(() => study.sync());
  }, []);
  useEffect(() => void (tab !== "search" && prepareSearch()), []);
  useLayoutEffect(() => {
    keepPlace(
      { study: id, tab, draft: drafts.at(-1) },
      new URL(named && id ? studyLink(id, link) : link, base),
    );
  }, [id, tab, link, drafts]);

  const onDone = (): void => {
    setDrafts([]);
    setMode("edit");
  };
  if (study.entry.value && !isForThisPlayer(study.entry.value)) return <Hidden />;
  if (mode === "setUp") return <SetUp {...{ editing, drafts, onDone }} onDrafts={setDrafts} />;
  if (mode === "drill") return <Drill editing={editing} onDone={onDone} />;
  return <Editor editing={editing} tab={tab} onTab={setTab} onMode={setMode} />;
}

function AnalysisBoard({ linked }: { linked: Address }): JSX.Element {
  // If the search will show at once, its games are read while the study opens.
  useLayoutEffect(() => void (linked.place.tab === "search" && prepareSearch()), []);
  const opening = useLoaded(
    "",
    useOnce(() => open(linked)),
  );
  return <Loaded from={opening}>{(opened) => <Workbench {...linked} {...opened} />}</Loaded>;
}

/** Keeps what has loaded, which `useLoaded` would load afresh when the network comes back. */
function useOnce<T>(load: () => Promise<T>): () => Promise<T> {
  const kept = useRef<T>();
  return async () => (kept.current ??= await load());
}

export function AnalysisPage(): JSX.Element {
  return <Linked read={addressIn} Show={AnalysisBoard} />;
}
