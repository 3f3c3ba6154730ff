import { setTimeout as sleep } from "node:timers/promises";
import type { CallOptions } from "./csi-client.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;

/**
 * Repeats a call as Kubernetes' sidecars do: each attempt has a deadline, any failure is retried, and the pause
 * doubles. Their times are longer, and they never give up; this rejects with the last attempt's error.
 */
export async function retried<Answer>(
  call: (options: CallOptions) => Promise<Answer>,
  { attempts = 20, timeoutMs = 8000 } = {},
): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call({ timeoutMs });
    } catch (error) {
      if (attempt >= attempts) throw error;
      await sleep(Math.min(FIRST_PAUSE_MS * 2 ** (attempt - 1), LONGEST_PAUSE_MS));
    }
  }
}
