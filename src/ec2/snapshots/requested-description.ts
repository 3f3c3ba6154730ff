import { invalidValue } from "../../cloud/aws-error.ts";

const LONGEST = 255;

export function requestedDescription({ Description = "" }: { Description?: string }): string {
  if (Description.length > LONGEST) throw invalidValue(`The description must be at most ${LONGEST} characters.`);
  return Description;
}
