import type { ChildProcess } from "node:child_process";

const running = new Set<ChildProcess>();

process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Keeps a child from outliving this process. */
export function killAtExit(child: ChildProcess): void {
  running.add(child);
  child.on("close", () => running.delete(child));
}
