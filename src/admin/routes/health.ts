import * as z from "zod";
import { route } from "../route.ts";

export const health = route({
  method: "get",
  path: "/health",
  summary: "Says that the server is up. It needs no token.",
  answer: z.object({ status: z.literal("ok") }),
  handle: () => ({ status: "ok" as const }),
});
