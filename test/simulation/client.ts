import { EventEmitter } from "node:events";
import type { ServerOptions } from "ec2sim";
import { Accounts, DEFAULT_ACCOUNT } from "../../src/accounts/accounts.ts";
import { bodySchemaOf } from "../../src/admin/route.ts";
import { routes } from "../../src/admin/routes.ts";
import { serveAws } from "../../src/server/aws-endpoint.ts";
import { startUpOf } from "../../src/server/start-server.ts";

const ID = /\b(?:vol|i|eni|snap)-[0-9a-f]{8,17}/g;

/** A server without its sockets, which would take most of the time. EC2 still gets forms and answers in XML. */
export async function openClient(options: ServerOptions) {
  const startUp = await startUpOf(options);
  let written: Set<string> | undefined;
  let isLooking = false;
  let accounts = open();

  function open() {
    const opened = new Accounts(startUp, options.data);
    const {
      cloud: { store },
      faults: { throttle },
    } = opened.get(DEFAULT_ACCOUNT);
    const admit = throttle.admit.bind(throttle);
    throttle.admit = (call) => (isLooking ? undefined : admit(call));
    const run = store.run.bind(store);
    store.run = (sql, ...values) => {
      // The journal names whatever a request does, the views' own among them.
      if (sql.includes(" journal ")) return run(sql, ...values);
      written ??= new Set();
      for (const value of values)
        if (typeof value === "string") for (const id of value.match(ID) ?? []) written.add(id);
      return run(sql, ...values);
    };
    return opened;
  }

  return {
    /** Only with a data folder. */
    restart:
      options.data &&
      (() => {
        accounts.close();
        accounts = open();
      }),

    /** A dropped connection has status 0. */
    ec2(action: string, params = {}): Promise<{ status: number; xml: string }> {
      let form = `Action=${action}&Version=2016-11-15`;
      for (const [name, value] of Object.entries(params)) {
        if (value !== undefined) form += `&${name}=${encodeURIComponent(String(value))}`;
      }
      return new Promise((resolve) => {
        let status = 0;
        const request = Object.assign(new EventEmitter(), { method: "POST", url: "/", headers: {} });
        serveAws(accounts, request, {
          writeHead(code) {
            status = code;
          },
          end: (xml) => resolve({ status, xml: String(xml) }),
          destroy: () => resolve({ status: 0, xml: "" }),
        });
        request.emit("data", Buffer.from(form));
        request.emit("end");
      });
    },

    /** A read of the simulation's own. It takes from no bucket, so it writes nothing. */
    async look(action: string, params = {}): Promise<string> {
      isLooking = true;
      const { status, xml } = await this.ec2(action, params);
      isLooking = false;
      if (status !== 200) throw new Error(`${action} answered ${status}: ${xml}`);
      return xml;
    },

    /** Calls an admin route by the name of its operation. A refusal throws. */
    async admin(operation: string, body = {}, params = {}) {
      const route = routes[operation];
      const account = accounts.get(DEFAULT_ACCOUNT);
      return route.handle({
        accounts,
        account,
        params,
        query: {},
        body: bodySchemaOf(route).parse(body),
        transact: (work) => account.transact({ kind: "admin", name: operation }, () => work(account)),
      });
    },

    /** The ids in what was written since the last call, even if it was undone. Undefined if nothing was written. */
    takeWritten() {
      // What is due happens at the start of the next transaction, which must not be a view's.
      accounts.get(DEFAULT_ACCOUNT).transact({ kind: "admin", name: "look" }, () => {});
      const ids = written;
      written = undefined;
      return ids;
    },

    close: () => accounts.close(),
  };
}

export type Client = Awaited<ReturnType<typeof openClient>>;
