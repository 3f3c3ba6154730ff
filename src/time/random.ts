import { Cell } from "../store/cell.ts";
import type { Store } from "../store/store.ts";

/**
 * Seeded random streams. A draw is a hash of the seed, the stream's name and its count of draws, so streams do not
 * disturb each other, and a refused request, whose count is rolled back, disturbs none.
 */
export class Random {
  readonly seed: Cell<number>;

  constructor(private readonly store: Store) {
    this.seed = new Cell(store, "randomSeed", 0);
  }

  /** Takes `count` positions of a stream, and returns the first. */
  take(stream: string, count = 1): number {
    const position =
      this.store.query<{ draws: number }>("SELECT draws FROM streams WHERE name = ?").get(stream)?.draws ?? 0;
    this.store.run("INSERT OR REPLACE INTO streams VALUES (?, ?)", stream, position + count);
    return position;
  }

  /** For a stream that will never be drawn from again. */
  forget(stream: string): void {
    this.store.run("DELETE FROM streams WHERE name = ?", stream);
  }

  /** The stream's next number from 0 up to, but not including, 1. */
  fraction(stream: string): number {
    return Number.parseInt(this.hex(stream, 8), 16) / 2 ** 32;
  }

  hex(stream: string, digits: number): string {
    return this.hexAt(stream, this.take(stream), digits);
  }

  /** The digits at a position of a stream. It draws nothing, so it also gives a name a fixed value. */
  hexAt(stream: string, position: number, digits: number): string {
    const key = `${this.seed.get()}/${stream}/${position}`;
    let hex = "";
    for (let word = 1; hex.length < digits; word++) hex += hash(key, word).toString(16).padStart(8, "0");
    return hex.slice(0, digits);
  }

  uuidAt(stream: string, position: number): string {
    const hex = this.hexAt(stream, position, 30);
    return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(12, 15)}-8${hex.slice(15, 18)}-${hex.slice(18)}`;
  }
}

/** A 32-bit multiply-and-shift hash: a cryptographic one would cost more than the rest of a read. */
function hash(key: string, salt: number): number {
  let state = Math.imul(salt, 0x9e3779b1);
  for (let i = 0; i < key.length; i++) {
    state = Math.imul(state ^ key.charCodeAt(i), 0x85ebca6b);
    state ^= state >>> 13;
  }
  state = Math.imul(state ^ (state >>> 16), 0xc2b2ae35);
  return (state ^ (state >>> 16)) >>> 0;
}
