import { expect, test } from "vitest";
import { parseStringPromise } from "xml2js";
import { decodeRequest } from "../../src/protocol/decode.ts";
import { encodeResponse } from "../../src/protocol/encode.ts";
import { parseForm } from "../../src/protocol/form.ts";
import { inputPaths } from "../../src/protocol/model.ts";
import { clientAnswering, operations, sample } from "./sdk-wire.ts";

test("every member of every action crosses the wire unchanged, both ways", async () => {
  let [form, xml] = ["", ""];
  const send = clientAnswering((request) => {
    form = request.body;
    return { body: xml };
  });
  expect(operations.length).toBeGreaterThan(700);

  for (const { action, ...schemas } of operations) {
    const [input, output] = [sample(schemas.input), sample(schemas.output)];
    xml = encodeResponse(action, output.value, "id");
    expect(await send(action, input.value), action).toEqual(output.value);

    const checked = new Set();
    const decoded = decodeRequest(action, parseForm(form), (path) => checked.add(path));
    expect(decoded, action).toEqual(input.value);
    expect([...checked], action).toEqual(input.paths);
    expect(inputPaths(action), action).toEqual(input.paths);
  }
});

test("xml2js reads every action's answer as the elements that the SDK's schemas name", async () => {
  for (const { action, output } of operations) {
    const { value, tree } = sample(output);
    expect(await parseStringPromise(encodeResponse(action, value, "id")), action).toEqual({
      [`${action}Response`]: { $: { xmlns: "http://ec2.amazonaws.com/doc/2016-11-15/" }, requestId: ["id"], ...tree },
    });
  }
});
