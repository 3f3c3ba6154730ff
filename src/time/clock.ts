import { InputError } from "../input/input-error.ts";
import { Cell } from "../store/cell.ts";
import type { Store } from "../store/store.ts";

export const CLOCK_MODES = ["real", "manual"] as const;
export type ClockMode = (typeof CLOCK_MODES)[number];
type ClockState = { mode: "real"; offset: number } | { mode: "manual"; now: number };

/** Later times no longer fit the four-digit years of AWS's timestamps. */
const END_OF_TIME = Date.UTC(9000, 0);

export const wallTime = () => Date.now();

/** An account's time: the wall's plus an offset, or standing still until it is moved. It never goes back. */
export class Clock {
  private readonly state: Cell<ClockState>;
  private latestWallTime = 0;

  constructor(store: Store) {
    this.state = new Cell<ClockState>(store, "clock", { mode: "real", offset: 0 });
  }

  get mode(): ClockMode {
    return this.state.get().mode;
  }

  now(): number {
    const state = this.state.get();
    return state.mode === "manual" ? state.now : this.wall() + state.offset;
  }

  /** Starts the clock of a new account at `now`, else at wall time. */
  start(mode: ClockMode, now?: number): void {
    const wall = this.wall();
    const time = now ?? wall;
    if (time > END_OF_TIME) throw new InputError("the clock cannot go past the year 9000");
    this.state.set(mode === "manual" ? { mode, now: time } : { mode, offset: time - wall });
  }

  /** A clock that turns real catches up with the wall, because clients compare our times with their own. */
  switchTo(mode: ClockMode): void {
    if (mode !== this.mode) this.start(mode, mode === "real" ? Math.max(this.now(), this.wall()) : this.now());
  }

  /** Moves on to `time`, unless that has passed. */
  reach(time: number): void {
    if (time > this.now()) this.start(this.mode, time);
  }

  private wall(): number {
    this.latestWallTime = Math.max(this.latestWallTime, wallTime());
    return this.latestWallTime;
  }
}
