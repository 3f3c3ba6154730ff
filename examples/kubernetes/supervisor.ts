import { spawn } from "node:child_process";
import { appendFileSync, closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { killAtExit } from "../clients/kill-at-exit.ts";

const TICK_MS = 200;
const START_TIMEOUT_MS = 120_000;
const KILL_AFTER_MS = 10_000;

/** Keeps a cluster's folder, processes and loops, and ends them in the reverse order of their start. */
export class Supervisor {
  readonly folder = mkdtempSync(join(tmpdir(), "ec2sim-kubernetes-"));
  readonly logs = join(this.folder, "logs");
  private readonly ending = new AbortController();
  /** Aborted once the cluster is to stop; its reason says why. */
  readonly signal = this.ending.signal;
  private readonly cleanUps: (() => unknown)[] = [];
  private stopped?: Promise<void>;

  constructor(interrupt?: AbortSignal) {
    mkdirSync(this.logs);
    this.onStop(() => rmSync(this.folder, { recursive: true, force: true }));
    interrupt?.addEventListener("abort", () => this.ending.abort(interrupt.reason));
  }

  onStop(cleanUp: () => unknown): void {
    this.cleanUps.push(cleanUp);
  }

  logFile(name: string): string {
    return join(this.logs, `${name}.log`);
  }

  /** Starts a program that the cluster cannot do without. */
  run(name: string, program: string, args: string[], env: NodeJS.ProcessEnv): void {
    this.signal.throwIfAborted();
    const log = openSync(this.logFile(name), "a");
    // In a process group of its own, Ctrl-C does not reach it: the API server hangs if etcd stops first.
    const child = spawn(program, args, { env, cwd: this.folder, detached: true, stdio: ["ignore", log, log] });
    closeSync(log);
    child.on("error", (error) => this.report(name, error));
    killAtExit(child);
    const ended = new Promise((resolve) => child.on("close", resolve));
    this.depend(name, ended);
    this.onStop(async () => {
      child.kill("SIGTERM");
      const timer = setTimeout(() => child.kill("SIGKILL"), KILL_AFTER_MS);
      await ended;
      clearTimeout(timer);
    });
  }

  /** Ends the cluster, with the last lines of a program's log, if that program ends first. */
  depend(name: string, ended: Promise<unknown>): void {
    void ended.then(() => {
      if (this.signal.aborted) return;
      const lastLines = readFileSync(this.logFile(name), { encoding: "utf8", flag: "a+" }).split("\n").slice(-15);
      this.ending.abort(new Error(`${name} ended:\n${lastLines.join("\n")}`));
    });
  }

  /** Repeats a step until the cluster stops. A failure goes to the log. */
  loop(name: string, step: () => unknown): void {
    const done = (async () => {
      while (!this.signal.aborted) {
        try {
          await step();
        } catch (error) {
          this.report(name, error);
        }
        await sleep(TICK_MS);
      }
    })();
    this.onStop(() => done);
  }

  report(name: string, error: unknown): void {
    if (!this.signal.aborted) appendFileSync(this.logFile(name), `${new Date().toISOString()} ${error}\n`);
  }

  /** Waits for a step of the start. A check that throws counts as not yet. */
  async until(what: string, check: () => unknown): Promise<void> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    let lastError = "";
    while (Date.now() < deadline) {
      this.signal.throwIfAborted();
      try {
        if (await check()) return;
      } catch (error) {
        lastError = ` (${error})`;
      }
      await sleep(TICK_MS);
    }
    throw new Error(`waited ${START_TIMEOUT_MS / 1000} s in vain for ${what}${lastError}`);
  }

  stop(): Promise<void> {
    this.ending.abort();
    this.stopped ??= (async () => {
      const errors: unknown[] = [];
      for (let cleanUp = this.cleanUps.pop(); cleanUp; cleanUp = this.cleanUps.pop()) {
        try {
          await cleanUp();
        } catch (error) {
          errors.push(error);
        }
      }
      if (errors.length > 0) throw new AggregateError(errors, `the cluster did not stop cleanly: ${errors.join("; ")}`);
    })();
    return this.stopped;
  }
}
