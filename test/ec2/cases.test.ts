import { readFileSync } from "node:fs";
import jmespath from "jmespath";
import { describe, expect } from "vitest";
import { actions } from "../../src/ec2/actions.ts";
import { refusal, test } from "../support/fixtures.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));

async function play(cloud, steps) {
  const { ec2 } = cloud;
  const variables = { region: "us-east-1", zoneA: "us-east-1a", zoneB: "us-east-1b", image: await cloud.image() };
  if (JSON.stringify(steps).includes("$instance")) {
    const launch = { ImageId: variables.image, InstanceType: "m5.large", MinCount: 1, MaxCount: 1 };
    const { Instances } = await ec2.runInstances({ ...launch, Placement: { AvailabilityZone: variables.zoneA } });
    variables.instance = Instances[0].InstanceId;
    await cloud.settle();
  }
  const fill = (value) => JSON.parse(JSON.stringify(value).replace(/\$(\w+)/g, (_, name) => variables[name]));

  for (const [i, { call, save = {}, ...step }] of steps.entries()) {
    if (step.settle) {
      await cloud.settle();
      continue;
    }
    const where = `step ${i + 1}, ${call}`;
    const sent = ec2[call[0].toLowerCase() + call.slice(1)](fill(step.params));
    if (step.error) {
      const { code, message = "" } = fill(step.error);
      expect(await refusal(sent), where).toMatchObject({ code, message: expect.stringContaining(message) });
      continue;
    }
    const answer = plain(await sent);
    for (const [name, path] of Object.entries(save)) variables[name] = jmespath.search(answer, fill(path));
    for (const [path, value] of Object.entries(fill(step.expect ?? {}))) {
      expect(jmespath.search(answer, path), `${where}: ${path}`).toEqual(value);
    }
  }
}

describe.each(["recorded.json", "aws-suite.json"])("%s", (file) => {
  for (const { name, steps } of JSON.parse(readFileSync(new URL(`cases/${file}`, import.meta.url), "utf8"))) {
    test(name, async ({ cloud, skip }) => {
      const unserved = steps.find(({ call }) => call && !actions.has(call));
      skip(unserved !== undefined, `ec2sim does not serve ${unserved?.call}`);
      await play(cloud, steps);
    });
  }
});
