import * as z from "zod";
import { findRegion, findZone } from "./catalogue/regions.ts";
import { idPattern } from "./resource-kind.ts";

export const idWith = (prefix: string) =>
  z.string().regex(idPattern(prefix), `expected "${prefix}-" and 8 or 17 hex digits`);

export const instanceId = idWith("i");
export const volumeId = idWith("vol");
export const zoneName = z.string().refine(findZone, 'expected a zone such as "us-east-1a"');
export const regionName = z.string().refine(findRegion, 'expected a region such as "us-east-1"');
