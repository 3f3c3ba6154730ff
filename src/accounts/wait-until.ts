import type { Account } from "./account.ts";

/**
 * Asks `check` now and after every change to the account, until it gives an answer. On the real clock nothing fires
 * until somebody looks, so it also looks when the next entry is due. Undefined once `signal` has aborted.
 */
export async function waitUntil<Answer>(
  account: Account,
  check: () => Answer | undefined,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  for (;;) {
    const answer = account.transact({ kind: "admin", name: "wait" }, check);
    if (answer !== undefined || signal.aborted) return answer;
    await nextChange(account, signal);
    if (account.isClosed) return undefined;
  }
}

function nextChange({ clock, cloud, watchers }: Account, signal: AbortSignal): Promise<void> {
  const untilDue = clock.mode === "real" ? cloud.timeline.nextDue() - clock.now() : Infinity;
  return new Promise((resolve) => {
    const timer = setTimeout(wake, Math.max(Math.min(untilDue, 60_000), 1));
    function wake() {
      clearTimeout(timer);
      watchers.delete(wake);
      signal.removeEventListener("abort", wake);
      resolve();
    }
    watchers.add(wake);
    signal.addEventListener("abort", wake);
  });
}
