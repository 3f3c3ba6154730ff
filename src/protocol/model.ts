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

// The file stays as bytes, and a shape's line is found and parsed when it is first needed.
const model = readFileSync(packageFile("schema/ec2-model.txt"));
const firstShape = model.indexOf("\nshape ");
const actions = readActions();
const shapes = new Map<string, Member[]>();

function readActions(): Map<string, ActionShapes> {
  const found = new Map<string, ActionShapes>();
  for (const line of model.toString("latin1", 0, firstShape).split("\n")) {
    const words = line.trimEnd().split(" ");
    if (words[0] === "action") found.set(words[1] as string, { input: words[2] as string, output: words[3] });
  }
  return found;
}

function readShape(name: string): Member[] {
  const prefix = `\nshape ${name}`;
  let start = model.indexOf(`${prefix} `, firstShape);
  // A shape without members has nothing after its name.
  if (start === -1) start = model.indexOf(prefix, firstShape);
  const line = model.toString("latin1", start + 1, model.indexOf("\n", start + 1));
  const [, found, ...members] = line.trimEnd().split(" ");
  if (found !== name) throw new Error(`The EC2 model has no shape ${name}`);
  return members.map(readMember);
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

export function isEc2Action(name: string): boolean {
  return actions.has(name);
}

export function isScalar(type: string): type is Scalar {
  return (SCALARS as readonly string[]).includes(type);
}

export function shapesOf(action: string): ActionShapes {
  const found = actions.get(action);
  if (!found) throw new AwsError("InvalidAction", `The action ${action} is not valid for this web service.`);
  return found;
}

export function membersOf(shape: string): Member[] {
  let members = shapes.get(shape);
  if (!members) {
    members = readShape(shape);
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
