/** A refusal in AWS's own terms. The protocol picks the status from the code, unless one is given. */
export class AwsError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export const missingParameter = (name: string) =>
  new AwsError("MissingParameter", `The request must contain the parameter ${name}`);

export const invalidValue = (message: string) => new AwsError("InvalidParameterValue", message);

export const invalidParameter = (name: string, value: string | number, why: string) =>
  invalidValue(`Value (${value}) for parameter ${name} is invalid. ${why}`);

export const invalidCombination = (message: string) => new AwsError("InvalidParameterCombination", message);

export const incorrectState = (message: string) => new AwsError("IncorrectState", message);

export const NOT_MODELLED = "ec2sim does not model";

/** AWS would have served this; ec2sim refuses rather than make up a success. */
export class NotModelled extends AwsError {
  constructor(readonly subject: string) {
    super("UnsupportedOperation", `${NOT_MODELLED} ${subject}.`);
  }
}
