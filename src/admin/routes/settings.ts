import { settingsSchema } from "../../cloud/settings.ts";
import { route } from "../route.ts";

export const getSettings = route({
  method: "get",
  path: "/settings",
  summary: "The account's settings.",
  answer: settingsSchema,
  handle: ({ account }) => account.cloud.settings.get(),
});

export const changeSettings = route({
  method: "patch",
  path: "/settings",
  summary: "Changes the given settings. Transitions under way keep their delays.",
  body: settingsSchema.partial(),
  answer: settingsSchema,
  handle: ({ transact, body }) =>
    transact(({ cloud, faults }) => {
      faults.throttle.check(body.throttling);
      return cloud.changeSettings(body);
    }),
});
