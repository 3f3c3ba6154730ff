import * as z from "zod";
import { duration } from "../../input/time-schemas.ts";
import type { Cloud } from "../cloud.ts";

/**
 * Defines something that happens outside the client. `happen` runs in the region of its instance, volume or zone, and
 * may return the ids of what it made.
 */
export function outsideEvent<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  description: string,
  shape: Shape,
  happen: (event: z.output<z.ZodObject<Shape>>, cloud: Cloud) => string[] | undefined,
) {
  const after = duration.optional().describe("How much later it happens, on the account's clock; now if left out.");
  return { type, schema: z.strictObject({ type: z.literal(type), ...shape, after }).describe(description), happen };
}
