import type { Moves } from "../area.ts";

const MOST_INTERFACES = 24;

const isFree = (it) => !it.attachment;
const isExtra = (it) => Number(it.attachment?.deviceIndex) > 0;

export default {
  moves: {
    create: {
      weight: 4,
      play: ({ ec2, dice, world }) =>
        ec2("CreateNetworkInterface", {
          SubnetId: dice.pick([...world.interfaces.values()])?.subnetId,
          SecondaryPrivateIpAddressCount: dice.maybe(0.2, dice.pick([1, 12, -1])),
          DryRun: dice.maybe(world.interfaces.size < MOST_INTERFACES ? 0.02 : 1, true),
        }),
    },
    attach: {
      weight: 7,
      play: ({ ec2, dice, world }) =>
        ec2("AttachNetworkInterface", {
          NetworkInterfaceId: dice.idOf("eni", world.interfaces, isFree),
          InstanceId: dice.idOf("i", world.instances, (it) => it.status === "running" || it.status === "stopped"),
          DeviceIndex: dice.between(0, 14),
        }),
    },
    detach: {
      weight: 3,
      play: ({ ec2, dice, world }) =>
        ec2("DetachNetworkInterface", {
          AttachmentId: world.interfaces.get(dice.idOf("eni", world.interfaces, isExtra))?.attachment?.attachmentId,
          Force: dice.maybe(0.25, true),
        }),
    },
    delete: {
      weight: 1,
      play: ({ ec2, dice, world }) =>
        ec2("DeleteNetworkInterface", { NetworkInterfaceId: dice.idOf("eni", world.interfaces, isFree) }),
    },
    configure: {
      weight: 1,
      async play({ ec2, dice, world }) {
        const NetworkInterfaceId = dice.idOf("eni", world.interfaces);
        await ec2("ModifyNetworkInterfaceAttribute", { NetworkInterfaceId, "SourceDestCheck.Value": dice.chance(0.5) });
        const answer = await ec2("AssignPrivateIpAddresses", { NetworkInterfaceId, SecondaryPrivateIpAddressCount: 1 });
        const address = answer?.assignedPrivateIpAddressesSet[0].privateIpAddress;
        if (dice.chance(0.6))
          await ec2("UnassignPrivateIpAddresses", { NetworkInterfaceId, "PrivateIpAddress.1": address });
      },
    },
    fault: {
      weight: 1,
      play: ({ admin, dice }) =>
        admin("addFault", {
          when: { times: 1 },
          ...dice.pick([
            { match: { action: "AttachNetworkInterface" }, effect: { type: dice.pick(["stall", "fail"]) } },
            { match: { action: "DetachNetworkInterface" }, effect: { type: "stall" } },
          ]),
        }),
    },
  },
} satisfies Moves;
