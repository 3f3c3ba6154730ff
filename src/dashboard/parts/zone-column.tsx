import type { Zone } from "../answers.ts";
import { useRoving } from "../hooks/use-roving.ts";
import { counted, figure } from "../wording.ts";
import { ResourceLink } from "./resource-link.tsx";
import { SlotRow } from "./slot-row.tsx";

interface Props {
  zone: Zone;
  selected?: string;
}

export function ZoneColumn({ zone, selected }: Props) {
  const { name, impaired, instances, volumes, stalled, slots, freeSlots, fullest, unattached } = zone;
  const isEmpty = instances + volumes === 0;
  return (
    <section class={isEmpty ? "zone vacant" : "zone"} aria-label={name}>
      <div class="line">
        <h3>{name}</h3>
        {impaired && <span class="badge bad">outage</span>}
        {stalled > 0 && <span class="badge">{figure(stalled)} stalled</span>}
      </div>
      <p class="quiet">{isEmpty ? "Empty" : `${counted(instances, "instance")} · ${counted(volumes, "volume")}`}</p>
      {slots > 0 && (
        <label class="fill quiet">
          <progress max={slots} value={slots - freeSlots} />
          {figure(slots - freeSlots)} of {figure(slots)} slots
        </label>
      )}
      {fullest.map((it) => (
        <SlotRow key={it.instance} slots={it} name={it.name} selected={selected} />
      ))}
      {instances > fullest.length && (
        <p class="quiet rest">and {counted(instances - fullest.length, "more instance")}</p>
      )}
      {unattached > 0 && <Unattached zone={zone} selected={selected} />}
    </section>
  );
}

function Unattached({ zone: { name, unattached, someUnattached }, selected }: Props) {
  const ids = someUnattached.map((it) => it.id);
  const item = useRoving(ids, selected);
  return (
    <div class="instance" role="toolbar" aria-label={`Unattached volumes in ${name}`} data-group>
      <p>{counted(unattached, "unattached volume")}</p>
      {someUnattached.map(({ id, state, stalled }) => (
        <div key={id} class="line">
          <ResourceLink to={id} aria-current={id === selected} {...item(id)} />
          <span class={stalled ? "badge" : "quiet"}>{stalled ? `${state}, stalled` : state}</span>
        </div>
      ))}
      {unattached > ids.length && <p class="quiet">and {figure(unattached - ids.length)} more</p>}
    </div>
  );
}
