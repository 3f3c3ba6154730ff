import { findParameter, invalidRequest, type SsmAction } from "./parameters.ts";

const MOST_NAMES = 10;

export const getParameters: SsmAction = {
  name: "GetParameters",
  reads: true,
  starts: [],
  run({ params, cloud }) {
    const asked = [...params].filter(([key]) => key.startsWith("Names.")).map(([, name]) => name);
    if (asked.length < 1 || asked.length > MOST_NAMES)
      throw invalidRequest(`Names must have from 1 to ${MOST_NAMES} members.`);
    const names = [...new Set(asked)].sort();
    return {
      InvalidParameters: names.filter((name) => !findParameter(cloud, name)),
      Parameters: names.flatMap((name) => findParameter(cloud, name) ?? []),
    };
  },
};
