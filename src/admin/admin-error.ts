import type { ServerResponse } from "node:http";
import type { InputError } from "../input/input-error.ts";

export const STATUSES = {
  "invalid-input": 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "method-not-allowed": 405,
  timeout: 408,
  conflict: 409,
  "too-large": 413,
  internal: 500,
} satisfies Record<InputError["code"], number> & Record<string, number>;

export function sendAdminError(response: ServerResponse, code: keyof typeof STATUSES, message: string): void {
  response.writeHead(STATUSES[code], {
    "Content-Type": "application/json; charset=utf-8",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(JSON.stringify({ error: { code, message } }));
}
