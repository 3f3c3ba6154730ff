import { useState } from "preact/hooks";
import type { Fault } from "../answers.ts";
import { type Fields, Form } from "./form.tsx";

type Effect = Fault["effect"];

interface Detail {
  key: string;
  label: string;
  hint: string;
  required?: boolean;
}

/** Each effect with the one option that matters most; the API takes the rest. */
const DETAILS: Record<Effect["type"], Detail> = {
  stall: { key: "for", label: "For", hint: "until deleted" },
  fail: { key: "outcome", label: "Outcome", hint: "the usual" },
  error: { key: "code", label: "Error code", hint: "InternalError" },
  drop: { key: "phase", label: "Phase", hint: "before" },
  latency: { key: "delay", label: "Delay", hint: "such as 2s", required: true },
  stale: { key: "by", label: "By", hint: "such as 5s", required: true },
};

const ACTIONS = ["AttachVolume", "DetachVolume", "CreateVolume", "DeleteVolume", "RunInstances", "Describe*"];

export function FaultForm({ onAdd }: { onAdd(fault: Omit<Fault, "id" | "hits">): void }) {
  const [type, setType] = useState<Effect["type"]>("stall");
  const { key, label, hint, required } = DETAILS[type];
  function submit(field: Fields) {
    const [target, times] = [field("target"), field("times")];
    onAdd({
      match: { action: field("action"), ...(target && { [keyOf(target)]: target }) },
      when: times ? { times: Number(times) } : undefined,
      effect: { type, [key]: field("detail") } as Effect,
    });
  }
  return (
    <Form label="New fault" class="fields" onSubmit={submit}>
      <label>
        Action
        <input name="action" list="actions" placeholder="any" />
      </label>
      <datalist id="actions">
        {ACTIONS.map((it) => (
          <option key={it} value={it} />
        ))}
      </datalist>
      <label>
        Instance, volume, zone
        <input name="target" placeholder="any" />
      </label>
      <label>
        Effect
        <select value={type} onChange={(event) => setType(event.currentTarget.value as Effect["type"])}>
          {Object.keys(DETAILS).map((it) => (
            <option key={it}>{it}</option>
          ))}
        </select>
      </label>
      <label key={type}>
        {label}
        <input name="detail" placeholder={hint} required={required} />
      </label>
      <label>
        Times
        <input name="times" type="number" min={1} placeholder="always" />
      </label>
      <button type="submit">Add fault</button>
    </Form>
  );
}

function keyOf(target: string) {
  if (target.startsWith("i-")) return "instance";
  return target.startsWith("vol-") ? "volume" : "zone";
}
