import { AwsError } from "../cloud/aws-error.ts";
import { findParameter, invalidRequest, type SsmAction } from "./parameters.ts";

export const getParameter: SsmAction = {
  name: "GetParameter",
  reads: true,
  starts: [],
  run({ params, cloud }) {
    const name = params.get("Name");
    if (!name) throw invalidRequest("The request must contain the member Name.");
    const Parameter = findParameter(cloud, name);
    if (!Parameter) throw new AwsError("ParameterNotFound", `Parameter ${name} not found.`);
    return { Parameter };
  },
};
