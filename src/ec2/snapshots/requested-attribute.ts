import type { SnapshotAttributeName } from "@aws-sdk/client-ec2";
import { AwsError, missingParameter } from "../../cloud/aws-error.ts";

export function requestedAttribute(
  { Attribute }: { Attribute?: SnapshotAttributeName },
  ...known: SnapshotAttributeName[]
): SnapshotAttributeName {
  if (Attribute === undefined) throw missingParameter("Attribute");
  if (!known.includes(Attribute)) throw new AwsError("InvalidRequest", "The request received was invalid.");
  return Attribute;
}
