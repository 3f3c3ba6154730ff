import type { ChildProcess } from "node:child_process";

const running = new Set<ChildProcess>();

function killAll(): void {
  for (const child of running) child.kill("SIGKILL");
}

process.on("exit", killAll);

/** For a process with no handlers of its own, such as a test worker: a signal ends it without an exit event. */
export function killOnSignalsToo(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      killAll();
      process.kill(process.pid, signal);
    });
  }
}

/** Keeps a child from outliving this process. */
export function killAtExit(child: ChildProcess): void {
  running.add(child);
  child.on("close", () => running.delete(child));
}
