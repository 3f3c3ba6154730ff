import type { IncomingMessage } from "node:http";

/** Calls `done` with the body, or with nothing as soon as it is known to be longer than `limit` bytes. */
export function readBody(request: IncomingMessage, limit: number, done: (body: string | undefined) => void): void {
  let chunks: Buffer[] | undefined = [];
  let size = 0;
  const refuse = () => {
    chunks = undefined;
    done(undefined);
  };
  // The rest of a refused body is still read, or the client would see a broken pipe instead of the refusal.
  request.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (chunks && size > limit) refuse();
    chunks?.push(chunk);
  });
  request.on(
    "end",
    () => chunks && done((chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks)).toString()),
  );
  if (Number(request.headers["content-length"]) > limit) refuse();
}
