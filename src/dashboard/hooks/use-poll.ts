import { useEffect, useState } from "preact/hooks";
import type { AdminClient } from "../../admin/client.ts";
import { useSession } from "../session.ts";

/** The server has one thread, which the client under test needs: a poll rests this many times as long as it took. */
const REST_FACTOR = 10;
const LONGEST_REST = 30_000;

export interface Polled<Data> {
  /** The latest answer, which outlives an error. */
  data?: Data;
  error?: unknown;
}

/** Asks at most `every` so many milliseconds, and at once when `key` or the account changes or the tab returns. */
export function usePoll<Data>(ask: (admin: AdminClient) => Promise<Data>, every: number, key?: unknown): Polled<Data> {
  const { admin, revision } = useSession();
  const [polled, setPolled] = useState<Polled<Data>>({});
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    async function poll() {
      const start = performance.now();
      const outcome = await ask(admin).then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (!isCurrent) return;
      setPolled((last) => ({ ...last, ...outcome }));
      const rest = Math.max(every, (performance.now() - start) * REST_FACTOR);
      timer = window.setTimeout(poll, document.hidden ? LONGEST_REST : Math.min(rest, LONGEST_REST));
    }
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [admin, revision, every, key]);
  return polled;
}
