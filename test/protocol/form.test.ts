import fc from "fast-check";
import { expect, test } from "vitest";
import { parseForm } from "../../src/protocol/form.ts";

test("reads what URLSearchParams writes", () => {
  const text = fc.string({ unit: "binary" });
  const forms = fc.uniqueArray(fc.tuple(text, text), { selector: ([name]) => name });
  fc.assert(
    fc.property(forms, (pairs) => {
      expect([...parseForm(new URLSearchParams(pairs).toString())]).toEqual(pairs);
    }),
    { seed: 1 },
  );
});

test("takes empty pairs, bare names, a raw = and a repeat of the same value", () => {
  expect(Object.fromEntries(parseForm("&a&&b=c=d&e=1+%2B&e=1%20%2b&"))).toEqual({ a: "", b: "c=d", e: "1 +" });
});

test("keeps the last value of a repeated parameter, or the first", () => {
  expect(parseForm("a=1&%61=2").get("a")).toBe("2");
  expect(parseForm("a=1&%61=2", "first").get("a")).toBe("1");
});

test.each(["a=%", "a=%4", "a=%zz", "%=a", "a=%FF", "a=%C3", "a=%C0%80", "a=%ED%A0%80", "a=\uFFFD"])(
  "refuses %j",
  (text) => {
    expect(() => parseForm(text)).toThrow(expect.objectContaining({ code: "MalformedQueryString" }));
  },
);
