import { AwsError, invalidValue } from "../cloud/aws-error.ts";
import type { Scalar } from "./model.ts";
import { forbiddenCharacter } from "./xml.ts";

export type ScalarParser = (text: string, parameter: string) => unknown;

const INTEGER = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

const invalid = (text: string, parameter: string, expected: string) =>
  invalidValue(`Invalid value '${text}' for ${parameter}. Expected ${expected}.`);

function integerBetween(min: number, max: number): ScalarParser {
  return (text, parameter) => {
    const value = Number(text);
    if (INTEGER.test(text) && value >= min && value <= max) return value === 0 ? 0 : value;
    throw invalid(text, parameter, `an integer from ${min} to ${max}`);
  };
}

/** How a parameter's text becomes the value that the SDK started from. */
export const scalarParsers: Record<Scalar, ScalarParser> = {
  string(text, parameter) {
    const character = forbiddenCharacter(text);
    if (character === undefined) return text;
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    throw new AwsError("InvalidCharacter", `The parameter ${parameter} contains the invalid character U+${code}.`);
  },

  boolean(text, parameter) {
    const word = text.toLowerCase();
    if (word === "true" || word === "false") return word === "true";
    throw invalid(text, parameter, "true or false");
  },

  integer: integerBetween(-(2 ** 31), 2 ** 31 - 1),

  long: integerBetween(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),

  number(text, parameter) {
    const value = Number(text);
    if (DECIMAL.test(text) && Number.isFinite(value)) return value;
    throw invalid(text, parameter, "a number");
  },

  timestamp(text, parameter) {
    const [, day, time = "00:00", zone = "Z"] = TIMESTAMP.exec(text) ?? [];
    const value = new Date(`${day}T${time}${zone}`);
    // Date takes 30 February for a day in March.
    if (day && !Number.isNaN(value.getTime()) && new Date(day).toISOString().startsWith(day)) return value;
    throw invalid(text, parameter, "an ISO 8601 time such as 2016-11-15T12:00:00Z");
  },

  blob(text, parameter) {
    const isWhole = text.endsWith("=") ? text.length % 4 === 0 : text.length % 4 !== 1;
    if (isWhole && BASE64.test(text)) return new Uint8Array(Buffer.from(text, "base64"));
    throw invalidValue(`Invalid BASE64 encoding of ${parameter}.`);
  },
};
