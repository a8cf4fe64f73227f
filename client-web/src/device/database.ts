// Large values in IndexedDB, where a change is a transaction that no other tab can enter.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import { reportTrouble } from "./stored";

const schemaVersion = 1;

type Work<Schema extends DBSchema, T> = (db: IDBPDatabase<Schema>) => Promise<T>;

export class Database<Schema extends DBSchema> {
  private opened: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(
    private readonly name: string,
    private readonly create: (fresh: IDBPDatabase<Schema>) => void,
  ) {}

  /** Null on failure. A browser may drop an idle connection, so a fresh one gets a second try. */
  async use<T>(work: Work<Schema, T>): Promise<T | null> {
    try {
      return await this.attempt(work).catch(() => this.attempt(work));
    } catch (error) {
      const isNewer = error instanceof DOMException && error.name === "VersionError";
      reportTrouble(isNewer ? "newer" : "unavailable");
      return null;
    }
  }

  private async attempt<T>(work: Work<Schema, T>): Promise<T> {
    let db: IDBPDatabase<Schema> | undefined;
    try {
      this.opened ??= openDB<Schema>(this.name, schemaVersion, {
        upgrade: this.create,
        blocking: () => void this.makeWay(),
      });
      db = await this.opened;
      return await work(db);
    } catch (error) {
      db?.close();
      this.opened = undefined;
      throw error;
    }
  }

  /** Lets a newer version of the app, in another tab, upgrade the database. */
  private async makeWay(): Promise<void> {
    (await this.opened)?.close();
    this.opened = undefined;
  }
}
