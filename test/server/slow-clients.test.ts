import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { listen } from "../../src/server/listen.ts";
import { test } from "../support/fixtures.ts";

const FORM = "Action=CreateVolume&Version=2016-11-15&AvailabilityZone=us-east-1a&Size=10";
const head = (path = "/") =>
  `POST ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\nContent-Length: ${FORM.length}\r\n\r\n`;

const UNFINISHED = [
  ["nothing", ""],
  ["half of its headers", head().slice(0, 30)],
  ["a body but for its last byte", head() + FORM.slice(0, -1)],
  ["half of an admin body", `${head("/_admin/reset")}{}`],
];

async function send(port, bytes) {
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  socket.write(bytes);
  return socket;
}

test("unfinished requests hold nobody up, and change nothing unless they are finished", async ({ cloud }) => {
  const { port } = new URL(cloud.url);
  const slow = await send(port, head() + FORM.slice(0, -1));
  const stuck = await Promise.all(
    UNFINISHED.flatMap(([, bytes]) => Array.from({ length: 16 }, () => send(port, bytes))),
  );
  await cloud.newVolume({ Size: 2 });

  for (const [i, socket] of stuck.entries()) socket[i % 2 ? "end" : "resetAndDestroy"]();
  await Promise.all(stuck.map((socket) => socket.closed || once(socket.resume(), "close")));
  slow.write(FORM.at(-1));
  expect(await text(slow)).toMatch(/^HTTP\/1.1 200/);
  expect((await cloud.ec2.describeVolumes({})).Volumes.map((it) => it.Size).sort()).toEqual([10, 2]);
});

test.for(UNFINISHED)("a client that sends %s is dropped in the end", async ([, bytes], { onTestFinished }) => {
  const listener = await listen("127.0.0.1", 0, 50);
  onTestFinished(listener.close);
  listener.serve((request) => request.resume());
  expect(await text(await send(listener.port, bytes))).toMatch(/^HTTP\/1.1 408/);
});

test("a client that never reads its answer is dropped in the end", async ({ onTestFinished }) => {
  const listener = await listen("127.0.0.1", 0, 300);
  const answered = new Promise((resolve) => listener.serve((_, response) => resolve([response.socket, response])));
  const client = await send(listener.port, head() + FORM);
  onTestFinished(() => client.destroy() && listener.close());
  const [socket, response] = await answered;
  response.end(Buffer.alloc(64 * 2 ** 20));
  await once(socket, "close");
  expect((await text(client)).length).toBeLessThan(64 * 2 ** 20);
});
