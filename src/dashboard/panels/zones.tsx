import { useState } from "preact/hooks";
import { usePoll } from "../hooks/use-poll.ts";
import { Panel } from "../parts/panel.tsx";
import { Legend } from "../parts/slot-row.tsx";
import { ZoneColumn } from "../parts/zone-column.tsx";

const LISTED = [3, 10, 50] as const;

export function Zones({ selected }: { selected?: string }) {
  const [listed, setListed] = useState<number>(LISTED[0]);
  const polled = usePoll((admin) => admin.overview({ listed }), 1000, listed);
  const zones = polled.data?.zones ?? [];
  const isLarge = zones.some((zone) => Math.max(zone.instances, zone.unattached) > LISTED[0]);
  const isEmpty = polled.data && zones.every((zone) => zone.instances + zone.volumes === 0);
  const tools = (
    <>
      <Legend />
      {isLarge && (
        <label class="inline">
          Per zone
          <select value={listed} onChange={(event) => setListed(Number(event.currentTarget.value))}>
            {LISTED.map((it) => (
              <option key={it} value={it}>
                {it} fullest
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
  return (
    <Panel id="zones" title="Zones" tools={tools} polled={polled}>
      <div class="zones">
        {zones.map((zone) => (
          <ZoneColumn key={zone.name} zone={zone} selected={selected} />
        ))}
      </div>
      {isEmpty && (
        <p class="empty">
          No instances or volumes yet. Point a client at <code>{location.origin}</code>, or reset the account to a seed.
        </p>
      )}
    </Panel>
  );
}
