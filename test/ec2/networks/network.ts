import { test as base, refusal } from "../../support/fixtures.ts";

/** Adds the SDK client, and the id of a new, empty VPC with the block 10.0.0.0/16. */
export const test = base.extend({
  ec2: ({ cloud }, use) => use(cloud.ec2),
  VpcId: async ({ ec2 }, use) => use((await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc.VpcId),
});

export const codeOf = async (call) => (await refusal(call)).code;

export const where = (filters) => ({
  Filters: Object.entries(filters).map(([Name, value]) => ({ Name, Values: [value] })),
});
