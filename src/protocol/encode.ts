import { isoTime } from "./iso-time.ts";
import { isScalar, type Member, membersOf, type Scalar, shapesOf } from "./model.ts";
import { escapeXml, XML_DECLARATION } from "./xml.ts";

const NAMESPACE = "http://ec2.amazonaws.com/doc/2016-11-15/";

/** Each writer takes one type of value, and the model says which. */
type Writer = (value: never) => string;

const scalarWriters: Record<Scalar, Writer> = {
  string: escapeXml,
  boolean: String,
  integer: String,
  long: String,
  number: String,
  timestamp: isoTime,
  blob: (value: Uint8Array) => Buffer.from(value).toString("base64"),
};

const shapeWriters = new Map<string, Writer>();

/** Writes the SDK's output object as EC2's XML. Elements come in the order of the object's keys. */
export function encodeResponse(action: string, output: object, requestId: string): string {
  const shape = shapesOf(action).output;
  const members = shape ? writerOf(shape)(output as never) : "<return>true</return>";
  return `${XML_DECLARATION}<${action}Response xmlns="${NAMESPACE}"><requestId>${escapeXml(requestId)}</requestId>${members}</${action}Response>`;
}

function writerOf(shape: string): Writer {
  let writer = shapeWriters.get(shape);
  if (!writer) {
    writer = structureWriter(shape);
    shapeWriters.set(shape, writer);
  }
  return writer;
}

function structureWriter(shape: string): Writer {
  // Built on first use, so that only the shapes that appear in an answer are ever parsed.
  let writers: Map<string, Writer> | undefined;
  return (structure: Record<string, unknown>) => {
    writers ??= new Map(membersOf(shape).map((member) => [member.name, memberWriter(member)]));
    let xml = "";
    // Most shapes are far wider than what is set, so the value's keys lead.
    for (const name in structure) {
      const value = structure[name];
      if (value === undefined || value === null) continue;
      const write = writers.get(name);
      if (write) xml += write(value as never);
    }
    return xml;
  };
}

function memberWriter({ type, xmlName, itemName }: Member): Writer {
  const content = isScalar(type) ? scalarWriters[type] : writerOf(type);
  if (itemName) return elementWriter(xmlName, listWriter(elementWriter(itemName, content)));
  return isScalar(type) ? remembering(elementWriter(xmlName, content)) : elementWriter(xmlName, content);
}

/** Down a list, most members have the value that they had in the item before. */
function remembering(write: Writer): Writer {
  let last: unknown;
  let xml = "";
  let repeats = 0;
  return (value) => {
    if (value !== last || typeof value === "object") {
      last = value;
      xml = write(value);
      repeats = 0;
      // V8 keeps a concatenation as a tree until it is read. Read once here, it is not walked again for each item.
    } else if (repeats++ === 0) xml.charCodeAt(0);
    return xml;
  };
}

function listWriter(writeItem: Writer): Writer {
  return (items: unknown[]) => {
    let xml = "";
    for (const item of items) if (item !== undefined && item !== null) xml += writeItem(item as never);
    return xml;
  };
}

function elementWriter(name: string, writeContent: Writer): Writer {
  const [open, close, empty] = [`<${name}>`, `</${name}>`, `<${name}/>`];
  return (value) => {
    const content = writeContent(value);
    return content === "" ? empty : open + content + close;
  };
}
