import { useCommand } from "../hooks/use-command.ts";
import { usePoll } from "../hooks/use-poll.ts";
import { FaultForm } from "../parts/fault-form.tsx";
import { Report } from "../parts/form.tsx";
import { Panel } from "../parts/panel.tsx";
import { counted, pairs } from "../wording.ts";

export function Faults() {
  const polled = usePoll((admin) => admin.faults(), 1000);
  const { outcome, run } = useCommand();
  const faults = polled.data?.faults ?? [];
  const remove = (id: string) => run(async (admin) => `Deleted ${(await admin.deleteFault(id)).id}.`);
  return (
    <Panel id="faults" title="Faults" count={faults.length} polled={polled}>
      <ul class="rows">
        {faults.map(({ id, match = {}, when = {}, effect: { type, ...options }, hits }) => (
          <li key={id} class="line fault">
            <span>
              <b>{type}</b> <code>{pairs(options).join(" ")}</code> on{" "}
              <code>{pairs(match).join(" ") || "every request"}</code> <code>{pairs(when, "when.").join(" ")}</code>
            </span>
            <span class="quiet">
              {id} · {counted(hits, "hit")}
            </span>
            <button type="button" aria-label={`Delete ${id}`} onClick={() => remove(id)}>
              Delete
            </button>
          </li>
        ))}
      </ul>
      <div class="body">
        <FaultForm onAdd={(fault) => run(async (admin) => `Added ${(await admin.addFault(fault)).id}.`)} />
        <Report outcome={outcome} />
      </div>
    </Panel>
  );
}
