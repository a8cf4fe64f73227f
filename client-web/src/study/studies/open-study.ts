// A study that is being edited: each edit goes to the store, and those of other tabs come from it.
import { signal } from "@preact/signals";

import { dateText } from "../../i18n/wording";
import { t } from "../../i18n/words";
import { studyLimits } from "../../limits";
import { guardWhile } from "../../navigation/unsaved";
import { codeOf } from "../../refusal";
import type { Position } from "../../terms";
import { type Cursor, StudyModule } from "./module";
import type { Changes, StudyEntry } from "./store";
import { appendEdits, changesSince, compactStudy, createStudy, subscribe } from "./store";

const withUnsavedEdits = signal<OpenStudy[]>([]);
guardWhile(() => withUnsavedEdits.value.length > 0);
// Another change, such as a deletion, may have made room, though the player has left the board.
subscribe(() => withUnsavedEdits.value.forEach((study) => study.sync()));

export class OpenStudy {
  /** Null until the first edit, and once it has been deleted. An edit then stores it anew. */
  readonly entry = signal<StudyEntry | null>(null);
  /** Goes up whenever the tree changes. */
  readonly version = signal(0);
  /** Why the last edits are not stored. */
  readonly failure = signal<unknown>(null);
  /** Where its file says that a reader should begin. */
  start: Cursor = { moves: [], setUp: 0, ply: 0 };

  private name = "";
  /** The tree is this revision and then `unsaved`. 0 if it must be read afresh. */
  private revision = 0;
  private readonly unsaved: string[] = [];
  private syncing: Promise<void> = Promise.resolve();

  private constructor(readonly module: StudyModule) {}

  static async of(position: Position): Promise<OpenStudy> {
    const study = new OpenStudy(await StudyModule.load());
    study.module.begin(position);
    return study;
  }

  static async stored(id: string): Promise<OpenStudy> {
    const pending = withUnsavedEdits.value.find(({ entry }) => entry.value?.id === id);
    if (pending) return pending;

    const [module, changes] = await Promise.all([StudyModule.load(), changesSince(id, 0)]);
    const study = new OpenStudy(module);
    study.take(changes);

    // If this fails, the study only stays slower to open.
    if (changes.edits.length > studyLimits.looseEdits) compactStudy(id).catch(() => null);
    return study;
  }

  get isSaved(): boolean {
    return this.entry.value !== null && !withUnsavedEdits.value.includes(this);
  }

  /** `work` edits the module. */
  change<T>(work: (module: StudyModule) => T): T {
    const outcome = work(this.module);
    const edits = this.module.takeJournal();
    this.version.value++;
    if (edits.length === 0) return outcome;

    this.unsaved.push(...edits);
    this.noteUnsaved();
    this.sync();
    return outcome;
  }

  sync(): void {
    this.syncing = this.syncing
      .then(() => this.exchange())
      .then(
        () => void (this.failure.value = null),
        (failure: unknown) => this.fail(failure),
      );
  }

  private async exchange(): Promise<void> {
    if (this.unsaved.length > 0) await this.save();

    const id = this.entry.value?.id;
    const changes = id === undefined ? null : await changesSince(id, this.revision);
    // Edits that were made meanwhile come after these in the store, so the next round takes both.
    if (changes && this.unsaved.length === 0) this.take(changes);
  }

  private async save(): Promise<void> {
    const edits = [...this.unsaved];
    const known = this.entry.value;
    const name = this.name || t("studies.usualName", { date: dateText(Date.now(), "short") });
    const entry = await (known
      ? appendEdits(known.id, edits)
      : createStudy(name, this.module.write("sgf").file));

    const isInStep = !known || entry.revision === this.revision + edits.length;
    this.revision = isInStep ? entry.revision : 0;
    this.entry.value = entry;
    this.unsaved.splice(0, edits.length);
    this.noteUnsaved();
  }

  private take({ entry, source, edits }: Changes): void {
    this.revision = 0;
    if (source) this.start = this.module.open(source);
    this.module.replay(edits);

    this.revision = entry.revision;
    this.name = entry.name;
    this.entry.value = entry;
    if (source || edits.length > 0) this.version.value++;
  }

  private fail(failure: unknown): void {
    if (codeOf(failure) === "no_local_study") {
      this.entry.value = null;
      this.sync();
    } else {
      this.failure.value = failure;
    }
  }

  private noteUnsaved(): void {
    const others = withUnsavedEdits.value.filter((study) => study !== this);
    withUnsavedEdits.value = this.unsaved.length > 0 ? [...others, this] : others;
  }
}
