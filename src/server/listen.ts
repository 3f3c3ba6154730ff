import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { InputError } from "../input/input-error.ts";

const WHY: Record<string, string> = {
  EADDRINUSE: "the port is already in use",
  EACCES: "permission denied",
  EADDRNOTAVAIL: "this machine has no such address",
  ENOTFOUND: "there is no such host",
};

/** How long a client may take to send a request, or to read an answer. */
const PATIENCE = 60_000;

export interface Listener {
  port: number;
  /** Call it before the event loop turns, or a request could find no one to answer it. */
  serve(handle: RequestListener): void;
  /** Stops listening, and closes every connection. */
  close(): Promise<void>;
}

export const originOf = (host: string, port: number) => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

export async function listen(host: string, port: number, patience = PATIENCE): Promise<Listener> {
  const server = createServer({
    // Idle connections outlive the SDKs' own limit, so that no client sends a request into one that is just closing.
    keepAliveTimeout: 120_000,
    maxHeaderSize: 128 * 1024,
    headersTimeout: patience,
    requestTimeout: patience,
    connectionsCheckingInterval: Math.ceil(patience / 12),
  });
  server.on("connection", (socket) => dropIfUnread(socket, patience));
  await once(server.listen({ host, port, backlog: 4096 }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`cannot listen on ${host}:${port}: ${WHY[error.code ?? ""] ?? error.message}`, "conflict");
  });
  return {
    port: (server.address() as AddressInfo).port,
    serve: (handle) => void server.on("request", handle),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Node holds an answer for as long as its client leaves it unread. */
function dropIfUnread(socket: Socket, patience: number): void {
  let stuckAt: number | undefined;
  const timer = setInterval(() => {
    const waitingAt = socket.writableLength > 0 ? socket.bytesWritten : undefined;
    if (waitingAt !== undefined && waitingAt === stuckAt) socket.destroy();
    stuckAt = waitingAt;
  }, patience).unref();
  socket.once("close", () => clearInterval(timer));
}
