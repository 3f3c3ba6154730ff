import { invalidParameter } from "../../cloud/aws-error.ts";
import { canonicalCidr } from "../../cloud/networks/cidr.ts";
import { required } from "../action.ts";

export function requestedCidr(text: string | undefined, name: string): string {
  const asked = required(text, name);
  const cidr = canonicalCidr(asked);
  if (!cidr) throw invalidParameter(name, asked, "This is not a valid CIDR block.");
  return cidr;
}
