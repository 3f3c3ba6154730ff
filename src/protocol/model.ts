import { readFileSync } from "node:fs";
import { AwsError } from "../cloud/aws-error.ts";
import { packageFile } from "../store/package-files.ts";

const SCALARS = ["string", "boolean", "integer", "long", "number", "timestamp", "blob"] as const;
export type Scalar = (typeof SCALARS)[number];

export interface Member {
  /** The SDK's name for it. */
  name: string;
  queryName: string;
  xmlName: string;
  /** A scalar or the name of a shape; for a list, the type of its entries. */
  type: string;
  /** Only a list has one: the element name of its entries. */
  itemName: string | undefined;
}

interface ActionShapes {
  input: string;
  output: string | undefined;
}

// The file stays as bytes, and a line is found and parsed when it is first needed.
const model = readFileSync(packageFile("schema/ec2-model.txt"));
const actions = new Map<string, ActionShapes>();
const shapes = new Map<string, Member[]>();

/** The words after the name. Lines are sorted, so a name comes before any longer one that begins with it. */
function findLine(kind: "action" | "shape", name: string): string[] | undefined {
  const start = model.indexOf(`\n${kind} ${name}`) + 1;
  if (start === 0) return undefined;
  const [, found, ...words] = model.toString("latin1", start, model.indexOf("\n", start)).trimEnd().split(" ");
  return found === name ? words : undefined;
}

function findAction(name: string): ActionShapes | undefined {
  let action = actions.get(name);
  if (!action) {
    const [input, output] = findLine("action", name) ?? [];
    if (!input) return undefined;
    action = { input, output };
    actions.set(name, action);
  }
  return action;
}

function readMember(text: string): Member {
  const [name = "", fullType = "", queryName, xmlName] = text.split(":");
  const [type = "", item] = fullType.split(/[[\]]/);
  return {
    name,
    queryName: queryName || name,
    xmlName: xmlName || name.charAt(0).toLowerCase() + name.slice(1),
    type,
    itemName: item === "" ? "item" : item,
  };
}

export function isScalar(type: string): type is Scalar {
  return (SCALARS as readonly string[]).includes(type);
}

export function shapesOf(action: string): ActionShapes {
  const found = findAction(action);
  if (!found) throw new AwsError("InvalidAction", `The action ${action} is not valid for this web service.`);
  return found;
}

export function membersOf(shape: string): Member[] {
  let members = shapes.get(shape);
  if (!members) {
    members = findLine("shape", shape)?.map(readMember);
    if (!members) throw new Error(`The EC2 model has no shape ${shape}`);
    shapes.set(shape, members);
  }
  return members;
}

/** Every leaf of the action's input, by the SDK's member names and without list indexes: `Filters.Values`. */
export function inputPaths(action: string): string[] {
  return leafPaths(shapesOf(action).input, []);
}

function leafPaths(shape: string, ancestors: string[]): string[] {
  if (ancestors.includes(shape)) return [];
  return membersOf(shape).flatMap(({ name, type }) =>
    isScalar(type) ? name : leafPaths(type, [...ancestors, shape]).map((path) => `${name}.${path}`),
  );
}
