import { useCommand } from "../hooks/use-command.ts";
import { Form, Report } from "../parts/form.tsx";
import { counted, dateAndTime } from "../wording.ts";

export function Clock({ mode, now }: { mode?: "real" | "manual"; now?: string }) {
  const { outcome, run } = useCommand();
  const switchTo = (next: typeof mode) =>
    run(async (admin) => `The clock is ${(await admin.changeClock({ mode: next })).mode}.`);
  const advance = (by = "") => run((admin) => admin.advance(by).then(() => `Advanced by ${by}.`));
  const settle = () =>
    run(async (admin) => `Settled, with ${counted((await admin.settle()).stalled.length, "stalled transition")}.`);
  return (
    <section aria-label="Clock">
      <Form label="Advance the clock" onSubmit={(field) => advance(field("by"))}>
        <time dateTime={now}>{now && dateAndTime(now)}</time>
        <select
          aria-label="Clock mode"
          value={mode}
          onChange={(event) => switchTo(event.currentTarget.value as typeof mode)}
        >
          <option value="real">real clock</option>
          <option value="manual">manual clock</option>
        </select>
        <span class="joined">
          <input name="by" aria-label="Advance by" defaultValue="1m" size={5} required />
          <button type="submit">Advance</button>
        </span>
        <button type="button" title="Advance until every transition that is not stalled has ended" onClick={settle}>
          Settle
        </button>
      </Form>
      <Report outcome={outcome} />
    </section>
  );
}
