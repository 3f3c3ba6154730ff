import { AwsError } from "../../cloud/aws-error.ts";
import { required } from "../action.ts";

export function imageName(request: { Name?: string }): string {
  const name = required(request.Name, "name");
  if (/^[\w()[\] ./'@-]{3,128}$/.test(name)) return name;
  throw new AwsError(
    "InvalidAMIName.Malformed",
    "AMI names must be between 3 and 128 characters long, and may contain letters, numbers, '(', ')', '.', '-', '/' and '_'",
  );
}
