import { AwsError, invalidValue } from "../cloud/aws-error.ts";
import type { Params } from "./form.ts";
import { isScalar, membersOf, shapesOf } from "./model.ts";
import { type ScalarParser, scalarParsers } from "./scalars.ts";

const MAX_LIST_LENGTH = 10_000;
const INDEX = /^(?:0|[1-9]\d{0,14})$/;
/** Where the entry of `VolumeId=vol-1` goes: before any that has an index. */
const UNINDEXED = -1;

const ENVELOPE = new Set([
  "Action",
  "Version",
  "AWSAccessKeyId",
  "Signature",
  "SignatureMethod",
  "SignatureVersion",
  "Timestamp",
  "Expires",
  "SecurityToken",
]);

/** A member at one place in an action's input. */
interface Field {
  name: string;
  path: string;
  type: string;
  isList: boolean;
  /** Only a leaf has one. */
  parse: ScalarParser | undefined;
  children: Fields | undefined;
}
type Fields = Map<string, Field>;
type Structure = Record<string, unknown>;
type Check = (path: string, wireName: string) => void;

/** A list stands in its structure as a map from index to entry until all parameters are read. */
type Entries = Map<number, unknown>;
type OpenList = [owner: Structure, name: string];

const fieldsByAction = new Map<string, Fields>();

/** Turns query parameters into the SDK's input object. `check` sees each leaf first, and may throw to refuse it. */
export function decodeRequest(action: string, params: Params, check?: Check): object {
  let fields = fieldsByAction.get(action);
  if (!fields) {
    fields = fieldsOf(shapesOf(action).input, "");
    fieldsByAction.set(action, fields);
  }
  const input: Structure = {};
  const lists: OpenList[] = [];
  for (const [key, text] of params) {
    if (!ENVELOPE.has(key) && !key.startsWith("X-Amz-")) readParameter(input, fields, key, text, lists, check);
  }
  for (const [owner, name] of lists) owner[name] = inIndexOrder(owner[name] as Entries);
  return input;
}

function fieldsOf(shape: string, prefix: string): Fields {
  const fields: Fields = new Map();
  for (const { name, queryName, type, itemName } of membersOf(shape)) {
    const parse = isScalar(type) ? scalarParsers[type] : undefined;
    fields.set(queryName, { name, path: prefix + name, type, isList: !!itemName, parse, children: undefined });
  }
  return fields;
}

function readParameter(input: Structure, root: Fields, key: string, text: string, lists: OpenList[], check?: Check) {
  const parts = key.includes(".") ? key.split(".") : [key];
  let owner = input;
  let fields = root;
  for (let next = 0; ; ) {
    const part = parts[next++] as string;
    const field = fields.get(part);
    if (!field) throw unknownParameter(part || key);

    const entries = field.isList ? entriesOf(owner, field.name, lists) : undefined;
    let index = UNINDEXED;
    if (entries && next < parts.length) {
      const digits = parts[next++] as string;
      if (!INDEX.test(digits)) throw unknownParameter(key);
      index = Number(digits);
    }
    if (entries && entries.size >= MAX_LIST_LENGTH && !entries.has(index)) {
      throw invalidValue(`The list ${part} has more than ${MAX_LIST_LENGTH} entries.`);
    }

    if (field.parse) {
      if (next < parts.length) throw unknownParameter(key);
      if (entries && index === UNINDEXED && text === "") return;
      check?.(field.path, key);
      if (entries) entries.set(index, field.parse(text, key));
      else owner[field.name] = field.parse(text, key);
      return;
    }

    // AWS refuses even `Filter=`, which SDKs sent for an empty list until they were fixed in 2024.
    if (next === parts.length) {
      throw new AwsError(
        "InvalidRequest",
        `The request received was invalid. The parameter ${key} takes no value of its own.`,
      );
    }
    let child = (entries ? entries.get(index) : owner[field.name]) as Structure | undefined;
    if (!child) {
      child = {};
      if (entries) entries.set(index, child);
      else owner[field.name] = child;
    }
    owner = child;
    field.children ??= fieldsOf(field.type, `${field.path}.`);
    fields = field.children;
  }
}

function entriesOf(owner: Structure, name: string, lists: OpenList[]): Entries {
  if (!owner[name]) {
    owner[name] = new Map();
    lists.push([owner, name]);
  }
  return owner[name] as Entries;
}

function inIndexOrder(entries: Entries): unknown[] {
  const indexes = [...entries.keys()];
  if (indexes.length > 1) indexes.sort((a, b) => a - b);
  return indexes.map((index) => entries.get(index));
}

/** For an unknown member of a structure, AWS names that member and not the whole key. */
function unknownParameter(name: string): AwsError {
  return new AwsError("UnknownParameter", `The parameter ${name} is not recognized`);
}
