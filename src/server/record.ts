import type { IncomingMessage } from "node:http";
import type { Account } from "../accounts/account.ts";
import type { JournalEntry } from "../insight/journal.ts";
import { statusOf } from "../protocol/error-envelope.ts";
import { wallTime } from "../time/clock.ts";
import type { Outcome } from "./pipeline.ts";

type Asked = Pick<JournalEntry, "requestId" | "region" | "action" | "form">;

/** Puts a request in its account's journal. */
export function record(
  account: Account,
  request: IncomingMessage,
  asked: Asked,
  { body, error, faults, created }: Outcome,
): void {
  if (account.isClosed) return;
  const attempt = Number(/attempt=(\d{1,4})/.exec(request.headers["amz-sdk-request"]?.toString() ?? "")?.[1]);
  account.journal.record({
    at: account.clock.now(),
    wallTime: wallTime(),
    requestId: asked.requestId,
    region: asked.region,
    action: asked.action,
    form: asked.form,
    status: error ? statusOf(error) : body === undefined ? 0 : 200,
    errorCode: error?.code,
    errorMessage: error?.message.slice(0, 1000),
    faults: faults?.length ? faults : undefined,
    created: created?.length ? created : undefined,
    attempt: attempt > 1 ? attempt : undefined,
  });
}
