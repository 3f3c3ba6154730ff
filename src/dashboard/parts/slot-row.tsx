import type { Holder, SlotMap } from "../answers.ts";
import { useRoving } from "../hooks/use-roving.ts";
import { counted } from "../wording.ts";
import { ResourceLink } from "./resource-link.tsx";

/** Some types have 128 slots; so many empty boxes would say no more than a number does. */
const MOST_FREE_DRAWN = 40;

const KINDS = { root: "root volume", interface: "network interface", volume: "volume" };

interface Props {
  slots: SlotMap;
  name?: string;
  selected?: string;
}

/** An instance, what holds each of its slots, and what waits for one. */
export function SlotRow({ slots, name, selected }: Props) {
  const { instance, type, state, total, free, holders, waiting } = slots;
  const all = [...holders, ...waiting];
  const item = useRoving([instance, ...all.map((it) => it.id)], selected);
  const drawn = Math.max(0, Math.min(free, MOST_FREE_DRAWN));
  const usage = `${total - free} of ${total} slots used${waiting.length > 0 ? `, ${waiting.length} waiting` : ""}`;
  return (
    <div class="instance" role="toolbar" aria-label={`${instance}, ${usage}`} data-group>
      <div class="line">
        <ResourceLink to={instance} aria-current={instance === selected} {...item(instance)} />
        <span class="usage" title={usage}>
          {total - free}/{total}
          {waiting.length > 0 && <b> +{waiting.length} waiting</b>}
        </span>
      </div>
      <p class="quiet clipped" title={name}>
        {[type, state !== "running" && state, name].filter(Boolean).join(" · ")}
      </p>
      <div class="slots">
        {all.map((holder, i) => {
          const label = labelOf(holder, i >= holders.length);
          return (
            <ResourceLink
              key={holder.id}
              to={holder.id}
              class={`slot ${lookOf(holder)}`}
              title={label}
              aria-label={label}
              aria-current={holder.id === selected}
              {...item(holder.id)}
            >
              {holder.device.replace("/dev/", "")}
            </ResourceLink>
          );
        })}
        {Array.from({ length: drawn }, (_, i) => (
          <span key={i} class="slot free" aria-hidden="true" title={counted(free, "free slot")}>
            {i === drawn - 1 && free > drawn && `+${free - i}`}
          </span>
        ))}
      </div>
    </div>
  );
}

function lookOf({ kind, state, stalled }: Holder): string {
  if (stalled) return "stalled";
  return state === "attached" ? kind : `${kind} changing`;
}

const labelOf = ({ kind, id, device, state, stalled }: Holder, waits: boolean) =>
  [device, `${KINDS[kind]} ${id}`, state, stalled && "stalled", waits && "has no slot"].filter(Boolean).join(", ");

export function Legend() {
  return (
    <div class="legend" aria-hidden="true">
      {["root", "interface", "volume", "changing", "stalled", "free"].map((look) => (
        <span key={look} class={`slot ${look === "changing" ? "volume changing" : look}`}>
          {look}
        </span>
      ))}
    </div>
  );
}
