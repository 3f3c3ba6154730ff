import type { Invariants } from "../area.ts";

export default {
  invariants: {
    *"a type changes just when that is asked of a stopped instance"({ name, params, status, before, after }) {
      for (const [id, { instanceType }] of after.instances) {
        const was = before.instances.get(id);
        const isAsked = name === "ModifyInstanceAttribute" && params.InstanceId === id && status === 200;
        if (isAsked && was.status !== "stopped") yield `${id} was ${was.status}`;
        if (was && instanceType !== (isAsked ? params["InstanceType.Value"] : was.instanceType))
          yield `${id} went from ${was.instanceType} to ${instanceType}`;
      }
    },
  },
} satisfies Invariants;
