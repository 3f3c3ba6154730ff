import * as z from "zod";
import type { Account } from "../accounts/account.ts";
import type { Accounts } from "../accounts/accounts.ts";

/** What the admin API works on. */
export interface Administered {
  accounts: Accounts;
  metadataPorts: {
    open(accountId: string, instanceId: string, port?: number): Promise<number>;
    close(accountId: string, instanceId?: string): Promise<void>;
  };
}

interface Context<Query, Body> extends Administered {
  /** The account of `?account=`, made when it is first read. */
  readonly account: Account;
  params: Record<string, string>;
  query: Query;
  body: Body;
  /** The name under which the caller reaches this server. */
  hostname: string;
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
  /** Runs `work` as one transaction of the account. */
  transact<Result>(work: (account: Account) => Result): Result;
}

const nothing = z.strictObject({});

/** A route as data: its schemas check the request, and describe it to OpenAPI and to the typed client. */
export interface Route<
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Answer extends z.ZodType = z.ZodType,
> {
  method: "get" | "post" | "put" | "patch" | "delete";
  /** Under `/_admin`, with `:name` for a parameter. */
  path: string;
  summary: string;
  query?: Query;
  body?: Body;
  status?: number;
  answer: Answer;
  handle(context: Context<z.output<Query>, z.output<Body>>): z.output<Answer> | Promise<z.output<Answer>>;
}

export function route<
  Answer extends z.ZodType,
  Query extends z.ZodObject = typeof nothing,
  Body extends z.ZodType = typeof nothing,
>(definition: Route<Query, Body, Answer>): Route<Query, Body, Answer> {
  return definition;
}

export const bodySchemaOf = ({ body }: Route) => body ?? nothing;
