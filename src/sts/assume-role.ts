import { AwsError } from "../cloud/aws-error.ts";
import type { Params } from "../protocol/form.ts";
import { temporaryCredentials } from "../protocol/temporary-credentials.ts";
import { assumedRole, type StsAction } from "./sts-action.ts";

const ROLE_ARN = /^arn:aws:iam::(\d{12}):role\/(?:[!-~]*\/)?([\w+=,.@-]{1,64})$/;
const [SHORTEST, USUAL, LONGEST] = [900, 3600, 43_200];

/** There is no IAM here: any role exists and may be assumed, and policies, tags and external ids have no effect. */
export const assumeRole: StsAction = {
  name: "AssumeRole",
  reads: true,
  starts: [],
  run({ cloud, params }) {
    const arn = required(params, "RoleArn");
    const name = required(params, "RoleSessionName");
    const seconds = Number(params.get("DurationSeconds") ?? USUAL);
    if (!/^[\w+=,.@-]{2,64}$/.test(name)) {
      throw invalid("RoleSessionName", name, String.raw`satisfy regular expression pattern: [\w+=,.@-]*`);
    }
    if (!Number.isInteger(seconds) || seconds < SHORTEST || seconds > LONGEST) {
      const bound = seconds > LONGEST ? `less than or equal to ${LONGEST}` : `greater than or equal to ${SHORTEST}`;
      throw invalid("DurationSeconds", params.get("DurationSeconds"), `have value ${bound}`);
    }
    const [, accountId, role] = ROLE_ARN.exec(arn) ?? [];
    if (!accountId || !role) throw new AwsError("ValidationError", `${arn} is invalid`);

    const user = assumedRole(cloud, accountId, { role, name });
    return {
      AssumedRoleUser: { AssumedRoleId: user.id, Arn: user.arn },
      Credentials: temporaryCredentials(accountId, { role, name }, seconds),
      SourceIdentity: params.get("SourceIdentity"),
    };
  },
};

function required(params: Params, name: string): string {
  const value = params.get(name);
  if (!value) throw invalid(name, undefined, "not be null");
  return value;
}

function invalid(name: string, value: string | undefined, constraint: string): AwsError {
  const member = name.charAt(0).toLowerCase() + name.slice(1);
  return new AwsError(
    "ValidationError",
    `1 validation error detected: Value ${value === undefined ? "null" : `'${value}'`} at '${member}' failed to satisfy constraint: Member must ${constraint}`,
  );
}
