import { InvalidArgumentError, Option } from "commander";
import type { z } from "zod";

/** A flag that can also be given as `EC2SIM_<FLAG>`. Its schema checks it, as a number if it takes one. */
export function flag(syntax: string, description: string, schema?: z.ZodType): Option {
  const option = new Option(syntax, description);
  const variable = `EC2SIM_${option.name().toUpperCase().replaceAll("-", "_")}`;
  // Compose passes an unset variable on as empty, and a Kubernetes Service named ec2sim injects `tcp://…` as the port.
  const value = process.env[variable];
  if (value === "" || (variable === "EC2SIM_PORT" && value?.startsWith("tcp://"))) delete process.env[variable];
  option.env(variable);
  if (!schema) return option;
  return option.argParser((text) => {
    const asText = schema.safeParse(text);
    const result = !asText.success && /^-?\d+$/.test(text) ? schema.safeParse(Number(text)) : asText;
    if (!result.success) throw new InvalidArgumentError(result.error.issues[0]?.message ?? "");
    return result.data;
  });
}
