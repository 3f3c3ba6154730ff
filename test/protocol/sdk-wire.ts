import * as sdk from "@aws-sdk/client-ec2";

const exported = { ...sdk };

/** The SDK's own schemas, read without our generator or model so that they can judge both. */
export const operations = Object.values(exported)
  .filter((value) => Array.isArray(value) && value[0] === 9)
  .map(([, , action, , input, output]) => ({ action, input, output }));

/** A real client whose requests go to `answer` and never to a socket. */
export function clientAnswering(answer) {
  const client = new sdk.EC2Client({
    region: "us-west-1",
    endpoint: "http://127.0.0.1:1",
    credentials: { accessKeyId: "111122223333", secretAccessKey: "secret" },
    maxAttempts: 1,
    requestHandler: {
      async handle(request) {
        const { status = 200, body } = answer(request);
        return { response: { statusCode: status, headers: {}, body: Buffer.from(body) } };
      },
    },
  });
  return async (action, input = {}) => {
    const { $metadata, ...output } = await client.send(new exported[`${action}Command`](input));
    return output;
  };
}

const TEXTS = ["plain", "", "a b+c&d=e%20", `<x y="1">'&amp;]]>`, " line\r\nbreak\t", "é漢😀\uFFFD", "007", "true"];

function resolve(reference) {
  if (typeof reference === "function") return resolve(reference());
  if (!Array.isArray(reference) || reference.length !== 2) return { schema: reference };
  return { schema: resolve(reference[0]).schema, xmlName: reference[1].xmlName };
}

/** A value with every member set, the tree that its XML should parse to, and the paths of its leaves. */
export function sample(root) {
  let count = 0;
  const paths = new Set<string>();

  function scalar(code) {
    count++;
    if (code === 0) return [TEXTS[count % TEXTS.length], TEXTS[count % TEXTS.length]];
    if (code === 1) return [count - 3, `${count - 3}`];
    if (code === 2) return [count % 2 === 0, `${count % 2 === 0}`];
    if (code === 21) return [new Uint8Array([251, 255, 0, 1]), "+/8AAQ=="];
    const time = new Date(1_700_000_000_000 + count * 86_400_250);
    return [time, time.toISOString()];
  }

  function list(entry, itemName, path, ancestors) {
    const items = Array.from({ length: ancestors.length < 3 ? 2 : 1 }, () => build(entry, path, ancestors));
    if (!items[0]) return undefined;
    return [items.map(([value]) => value), { [itemName]: items.map(([, tree]) => tree) }];
  }

  function build(reference, path, ancestors) {
    const { schema } = resolve(reference);
    if (schema === "unit") return [{}, { return: ["true"] }];
    if (typeof schema === "number") {
      if (schema >= 64) return list(schema - 64, "member", path, ancestors);
      paths.add(path.join("."));
      return scalar(schema);
    }
    if (schema[0] === 0) return build(schema[4], path, ancestors);
    if (schema[0] === 1) return list(schema[4], resolve(schema[4]).xmlName ?? "member", path, ancestors);
    if (ancestors.includes(schema)) return undefined;
    const [value, tree] = [{}, {}];
    schema[4].forEach((name, index) => {
      const member = build(schema[5][index], [...path, name], [...ancestors, schema]);
      if (!member) return;
      value[name] = member[0];
      tree[resolve(schema[5][index]).xmlName ?? name] = [member[1]];
    });
    return [value, Object.keys(tree).length > 0 ? tree : ""];
  }

  const [value, tree] = build(root, [], []);
  return { value, tree, paths: [...paths] };
}
