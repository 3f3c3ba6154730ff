import { AwsError } from "../cloud/aws-error.ts";
import { InputError } from "../input/input-error.ts";
import { DISK_FULL, isDiskFull } from "../store/database-file.ts";
import { reportError } from "./log.ts";

/** What a client is told of anything thrown. An error of our own is also logged. */
export function asAwsError(error: unknown): AwsError {
  if (error instanceof AwsError) return error;
  if (error instanceof InputError)
    return new AwsError("AuthFailure", `ec2sim cannot open this account: ${error.message}`);
  if (isDiskFull(error)) return new AwsError("InternalError", `ec2sim ${DISK_FULL}`);
  reportError(error);
  return new AwsError("InternalError", "An internal error has occurred");
}
