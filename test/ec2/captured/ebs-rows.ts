import { expect } from "vitest";

/** A call, its request, and its outcome: a refusal as `Code: start of message`, or members of the answer. */
export type Row = [call: string, request: object, outcome: string | object];

export const DRY = "DryRunOperation";
export const VALUE = "InvalidParameterValue: ";
export const COMBINATION = "InvalidParameterCombination: ";

/** An answer without these members matches this. */
export const without = (...members: string[]) => Object.fromEntries(members.map((it) => [it, undefined]));

/** Plays rows in order. Each names what real AWS did in a capture of radkawar/stackd, under testdata/aws/ebs. */
export async function play(ec2, rows: Row[]) {
  for (const [call, request, outcome] of rows) {
    const answer = await ec2[call](request).catch((error) => `${error.Code}: ${error.message}`);
    const where = `${call} ${JSON.stringify(request).slice(0, 200)}`;
    if (typeof outcome === "string") expect.soft(String(answer).slice(0, outcome.length), where).toBe(outcome);
    else {
      expect.soft(answer, where).toBeTypeOf("object");
      expect.soft(membersLike(answer, outcome), where).toEqual(outcome);
    }
  }
}

function membersLike(value, like) {
  if (Array.isArray(value) && Array.isArray(like)) return value.map((item, i) => membersLike(item, like[i]));
  if (!value || like?.constructor !== Object) return value;
  return Object.fromEntries(Object.keys(like).map((key) => [key, membersLike(value[key], like[key])]));
}
