import { InputError } from "../input/input-error.ts";
import { DataFolder } from "../store/data-folder.ts";
import { cannotOpen } from "../store/database-file.ts";
import { openStore } from "../store/open-store.ts";
import { Account } from "./account.ts";
import { Checkpoints } from "./checkpoints.ts";
import type { StartUp } from "./start-up.ts";

export const DEFAULT_ACCOUNT = "123456789012";
export const ACCOUNT_ID = /^\d{12}$/;
const MOST_ACCOUNTS = 1000;

/** An access key of 12 digits is an account of its own. */
export const accountOfKey = (key: string | undefined) => (key && ACCOUNT_ID.test(key) ? key : DEFAULT_ACCOUNT);

/** A server's accounts, each made on first use. */
export class Accounts {
  readonly checkpoints: Checkpoints;
  isClosed = false;
  private readonly open = new Map<string, Account>();
  private readonly folder?: DataFolder;

  constructor(
    private readonly startUp: StartUp,
    data?: string,
  ) {
    this.folder = data === undefined ? undefined : new DataFolder(data);
    try {
      this.checkpoints = new Checkpoints(this.folder?.checkpointsFile);
      // All at once, so that a bad seed or database stops the start and not some later request.
      for (const id of [DEFAULT_ACCOUNT, ...(this.folder?.accountIds() ?? [])]) this.get(id);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get(id: string): Account {
    return this.open.get(id) ?? this.add(id);
  }

  ids(): string[] {
    return [...this.open.keys()].sort();
  }

  delete(id: string): void {
    const account = this.open.get(id);
    if (!account) throw new InputError(`there is no account ${id}`, "not-found");
    this.checkpoints.delete(id);
    this.open.delete(id);
    account.close();
    this.folder?.delete(id);
  }

  close(): void {
    this.isClosed = true;
    for (const account of this.open.values()) account.close();
    // Absent if its file was refused.
    this.checkpoints?.close();
    this.folder?.close();
  }

  private add(id: string): Account {
    // The default account keeps its place when deleted: every start opens it, and admin calls fall back on it.
    const taken = this.open.size + (this.open.has(DEFAULT_ACCOUNT) ? 0 : 1);
    if (id !== DEFAULT_ACCOUNT && taken >= MOST_ACCOUNTS) {
      throw new InputError(`a server holds at most ${MOST_ACCOUNTS} accounts; delete some first`, "too-large");
    }
    const file = this.folder?.fileOf(id);
    const store = openStore(file);
    try {
      const account = new Account(id, store, this.startUp);
      this.open.set(id, account);
      return account;
    } catch (error) {
      store.close();
      throw file && !(error instanceof InputError) ? cannotOpen(file, error) : error;
    }
  }
}
