import type { Store } from "../../store/store.ts";
import type { Table } from "../../store/table.ts";
import type { Attachment, AttachmentKey } from "./attachments.ts";

/** What an instance's attachments take up. */
export interface Occupancy {
  names: Set<string>;
  inSlots: number;
  lastPosition: number;
}

/** Sums up an instance's attachments in one query, and remembers the last, which a seed asks for again and again. */
export class Occupancies {
  private last?: { instanceId: string; version: number; occupancy: Occupancy };

  constructor(
    private readonly store: Store,
    private readonly table: Table<Attachment, keyof AttachmentKey>,
  ) {}

  of(instanceId: string): Occupancy {
    const { version } = this.table;
    if (this.last?.instanceId !== instanceId || this.last.version !== version) {
      const {
        names,
        inSlots = 0,
        lastPosition = 0,
      } = this.store
        .query<{ names?: string; inSlots?: number; lastPosition?: number }>(
          `SELECT group_concat(name) AS names, sum(hasSlot) AS inSlots, max(position) AS lastPosition
             FROM attachments WHERE instanceId = ?`,
        )
        .get(instanceId) ?? {};
      this.last = { instanceId, version, occupancy: { names: new Set(names?.split(",")), inSlots, lastPosition } };
    }
    return this.last.occupancy;
  }

  /** Stores an attachment as its instance's latest. */
  add(fields: Omit<Attachment, "position">): Attachment {
    const occupancy = this.of(fields.instanceId);
    const attachment = this.table.insert({ position: occupancy.lastPosition + 1, ...fields });
    occupancy.names.add(attachment.name);
    occupancy.inSlots += Number(attachment.hasSlot);
    occupancy.lastPosition = attachment.position;
    this.last = { instanceId: attachment.instanceId, version: this.table.version, occupancy };
    return attachment;
  }
}
