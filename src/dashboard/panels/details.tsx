import { useEffect } from "preact/hooks";
import { type Explanation, isRefusal } from "../answers.ts";
import { usePoll } from "../hooks/use-poll.ts";
import { deselect } from "../hooks/use-selection.ts";
import { History } from "../parts/history.tsx";
import { Panel } from "../parts/panel.tsx";
import { Prose } from "../parts/prose.tsx";
import { ResourceLink } from "../parts/resource-link.tsx";
import { counted } from "../wording.ts";

export function Details({ selected, now }: { selected?: string; now?: string }) {
  const { data, error } = usePoll(async (admin) => (selected ? admin.explain(selected) : undefined), 1000, selected);
  const explanation = data?.resource === selected && !isRefusal(error) ? data : undefined;
  useEffect(() => {
    const close = ({ key, target }: KeyboardEvent) =>
      key === "Escape" && !(target instanceof HTMLInputElement) && deselect();
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, []);
  const tools = selected && (
    <button type="button" aria-keyshortcuts="Escape" onClick={deselect}>
      Close
    </button>
  );
  return (
    <Panel id="details" title="Details" tools={tools} polled={selected ? { data: explanation, error } : undefined}>
      {!selected && <p class="empty">Select a slot or an instance to see how it stands, why, and its history.</p>}
      {explanation && now && <Explained explanation={explanation} now={now} />}
    </Panel>
  );
}

function Explained({ explanation, now }: { explanation: Explanation; now: string }) {
  const { resource, region, zone, state, summary, reason, remedy, slots, history } = explanation;
  const stalled = reason !== undefined && reason !== "deleted" && reason !== "other-region";
  return (
    <div class="body">
      <div class="line">
        <h3 class="id">{resource}</h3>
        {reason && <span class="badge">{reason}</span>}
      </div>
      <p class="quiet">{[state, zone ?? region].filter(Boolean).join(" · ")}</p>
      <p class={reason ? "cause marked" : "cause"}>
        <Prose text={summary} />
      </p>
      {remedy && (
        <>
          <h4>Remedy</h4>
          <p>
            <Prose text={remedy} />
          </p>
        </>
      )}
      {slots && (stalled || resource !== slots.instance) && (
        <>
          <h4>Slots</h4>
          <p>
            <ResourceLink to={slots.instance} /> ({slots.type}) has {slots.free} of {slots.total} slots and{" "}
            {counted(slots.freeDeviceNames, "device name")} free. It takes {counted(slots.maximum, "volume")} at most
            {slots.shared && ", and network interfaces use slots too"}.
          </p>
        </>
      )}
      <h4>History</h4>
      <History history={history} now={now} stalled={stalled && resource !== slots?.instance} />
    </div>
  );
}
