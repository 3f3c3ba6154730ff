import * as z from "zod";

/** A map with keys of the user's choosing. It is kept as given, because `z.record` drops the key `__proto__`. */
export function textMap<Value extends z.ZodType>(value: Value) {
  const { $schema: _, ...additionalProperties } = z.toJSONSchema(value);
  const map = z.unknown().superRefine((input, context) => {
    if (typeof input !== "object" || input === null || Array.isArray(input)) {
      return context.addIssue({ code: "custom", message: "expected a map of keys to values", input });
    }
    for (const [key, item] of Object.entries(input)) {
      for (const issue of value.safeParse(item, { reportInput: true }).error?.issues ?? []) {
        context.addIssue({ ...issue, input: item, path: [key] } as z.core.$ZodSuperRefineIssue);
      }
    }
  });
  type TextMap = Record<string, z.output<Value>>;
  return map.meta({ type: "object", additionalProperties }) as unknown as z.ZodType<TextMap, TextMap>;
}
