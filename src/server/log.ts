import type { Logger } from "pino";

let logger: Promise<Logger> | undefined;

/** Logs an error of our own to stderr. The logger loads on first use, which most runs never reach. */
export function reportError(error: unknown): void {
  logger ??= import("pino").then(({ default: pino }) => pino({ base: null }, pino.destination({ fd: 2, sync: true })));
  void logger.then((log) => log.error(error));
}
