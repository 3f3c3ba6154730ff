import { type AdminClient, AdminError } from "../admin/client.ts";

type Answer<Call extends Exclude<keyof AdminClient, "url">> = Awaited<ReturnType<AdminClient[Call]>>;

export type Zone = Answer<"overview">["zones"][number];
export type Explanation = Answer<"explain">;
export type Happening = Explanation["history"][number];
export type SlotMap = NonNullable<Explanation["slots"]>;
export type Holder = SlotMap["holders"][number];
export type Fault = Answer<"fault">;
export type Finding = Answer<"findings">["findings"][number];
export type LoggedRequest = Answer<"requests">["requests"][number];

/** Whether the server refused, as opposed to not answering at all. */
export const isRefusal = (error: unknown): error is AdminError =>
  error instanceof AdminError && error.code !== "unexpected";

export const messageOf = (error: unknown) => (isRefusal(error) ? error.message : "The server does not answer.");
