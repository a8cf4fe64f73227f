// Small values that outlast a reload and are the same in every tab.
import { signal } from "@preact/signals";

/** Servers that share an origin, each under its own path, keep their data apart. */
export const storageName = `sebaris:${new URL(document.baseURI).pathname}`;

const formatVersion = 1;

type Trouble = "unavailable" | "damaged" | "newer";

/** The latest thing that went wrong with the device's storage, for the app to tell. */
export const storageTrouble = signal<Trouble | null>(null);

export function reportTrouble(trouble: Trouble): void {
  // Storage is read while pages render, and no signal may be set during a render.
  queueMicrotask(() => (storageTrouble.value = trouble));
}

export class Stored<T> {
  private readonly key: string;
  private readonly changes = signal(0);
  /** Read on first use, since a saved game can be checked only once the rules have loaded. */
  private held: { value: T; change: number } | null = null;
  /** A value from a newer version of the app is neither read nor overwritten. */
  private isNewer = false;
  /** The value that is held could not be written, and is the only copy. */
  private isUnsaved = false;

  constructor(
    name: string,
    private readonly initial: T,
    private readonly isSound: (found: T) => boolean,
  ) {
    this.key = storageName + name;
    addEventListener("storage", ({ key }) => {
      if (key === this.key || key === null) this.changes.value++;
    });
    // A page hears of no change while it lies in the back/forward cache.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.reread();
    });
  }

  /** Takes up what another tab has written, of which this one may not have heard yet. */
  reread(): void {
    if (!this.isUnsaved) this.changes.value++;
  }

  get value(): T {
    const change = this.changes.value;
    if (this.held?.change !== change) this.held = { value: this.read(), change };
    return this.held.value;
  }

  set value(value: T) {
    if (this.held?.change !== this.changes.peek()) this.read();
    this.isUnsaved = this.isNewer;
    try {
      const text = JSON.stringify({ version: formatVersion, value });
      if (!this.isNewer) localStorage.setItem(this.key, text);
    } catch {
      this.isUnsaved = true;
      reportTrouble("unavailable");
    }

    this.held = { value, change: this.changes.peek() + 1 };
    this.changes.value = this.held.change;
  }

  private read(): T {
    try {
      const text = localStorage.getItem(this.key);
      return text === null ? this.initial : this.parse(text);
    } catch {
      reportTrouble("unavailable");
      return this.initial;
    }
  }

  private parse(text: string): T {
    try {
      const { version, value } = JSON.parse(text) as { version: number; value: T };
      this.isNewer = version > formatVersion;
      if (version === formatVersion && this.isSound(value)) return value;
    } catch {
      // Damaged, like a value that is not sound.
    }

    if (!this.isNewer) {
      localStorage.setItem(`${this.key} damaged ${new Date().toISOString()}`, text);
      localStorage.removeItem(this.key);
    }
    reportTrouble(this.isNewer ? "newer" : "damaged");
    return this.initial;
  }
}
