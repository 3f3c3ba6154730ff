import type { Client } from "./client.ts";
import { listOf, readXml } from "./read-xml.ts";

/** Gives a part of the world. With `since`, it may keep what the writes since its last look cannot have changed. */
export type View = (client: Client, since?: { last; touched: Set<string> }) => Promise<unknown>;

interface Description {
  action: string;
  /** The prefix of the ids that `filter` takes, and the field of an item that has one. */
  prefix: string;
  filter: string;
  id: string;
  items(answer): unknown;
  keyOf?(item): string;
  /** Whether an item can change though no write names it: with the clock, or with a resource that it shows. */
  mayChange?(item, touched: Set<string>): boolean;
}

/** Resources by key, through a Describe action that no fault may match. What is not read again keeps its object. */
export function described({ action, prefix, filter, id, items, keyOf = (it) => it[id], mayChange }: Description): View {
  async function read(client: Client, params = {}) {
    const xml = await client.look(action, params);
    return listOf(items(readXml(xml))).map((item) => [keyOf(item), item]);
  }
  const inOrder = (entries) => new Map(entries.sort(([a], [b]) => (a < b ? -1 : 1)));

  return async (client, since) => {
    if (!since) return inOrder(await read(client));
    const { last, touched } = since;
    const ids = new Set([...touched].filter((it) => it.startsWith(`${prefix}-`)));
    if (mayChange) for (const item of last.values()) if (mayChange(item, touched)) ids.add(item[id]);
    if (ids.size === 0) return last;
    const params = { "Filter.1.Name": filter };
    for (const [index, value] of [...ids].entries()) params[`Filter.1.Value.${index + 1}`] = value;
    const fresh = await read(client, params);
    const kept = [...last].filter(([, item]) => !ids.has(item[id]));
    return fresh.length === 0 && kept.length === last.size ? last : inOrder([...kept, ...fresh]);
  };
}
