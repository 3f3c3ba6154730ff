import type { Invariants } from "../area.ts";
import { listOf } from "../read-xml.ts";
import { illegalChanges } from "../state-diagram.ts";
import { described } from "../view.ts";

const diagram = {
  byRequest: {
    RunInstances: { none: ["pending"] },
    StartInstances: { stopped: ["pending"] },
    StopInstances: { running: ["stopping"] },
    TerminateInstances: {
      pending: ["shutting-down"],
      running: ["shutting-down"],
      stopping: ["shutting-down"],
      stopped: ["shutting-down", "terminated"],
    },
  },
  byTime: {
    pending: ["running", "stopped", "terminated"],
    stopping: ["stopped"],
    "shutting-down": ["terminated"],
    terminated: ["none"],
  },
};

export default {
  views: {
    instances: described({
      action: "DescribeInstances",
      prefix: "i",
      filter: "instance-id",
      id: "instanceId",
      mayChange: (it, touched) => listOf(it.networkInterfaceSet).some((each) => touched.has(each.networkInterfaceId)),
      items({ reservationSet }) {
        const instances = listOf(reservationSet).flatMap((reservation) => reservation.instancesSet);
        for (const instance of instances) {
          instance.status = instance.instanceState.name;
          instance.disks = listOf(instance.blockDeviceMapping).map((it) => ({ device: it.deviceName, ...it.ebs }));
        }
        return instances;
      },
    }),
  },
  invariants: {
    "an instance changes state legally": (step) => illegalChanges(step, "instances", diagram),

    *"a terminated instance holds nothing"({ after }) {
      for (const [id, { status, disks, networkInterfaceSet, privateIpAddress }] of after.instances) {
        if (status === "terminated" && (disks.length > 0 || networkInterfaceSet || privateIpAddress))
          yield `${id} does`;
      }
    },

    *"no two instances have one address"({ after }) {
      const addresses = [...after.instances.values()].flatMap((it) => it.privateIpAddress || []);
      if (new Set(addresses).size < addresses.length) yield addresses.join(", ");
    },
  },
} satisfies Invariants;
