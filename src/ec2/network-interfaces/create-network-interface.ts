import { NotModelled } from "../../cloud/aws-error.ts";
import {
  addressesAndCount,
  negativeAddressCount,
  severalPrimaryAddresses,
  tokenMismatch,
} from "../../cloud/networks/errors.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { interfaceView } from "./interface-view.ts";

export const createNetworkInterface = action(
  "CreateNetworkInterface",
  {
    models: [
      "SubnetId",
      "Description",
      "Groups",
      "InterfaceType",
      "PrivateIpAddress",
      "PrivateIpAddresses",
      "SecondaryPrivateIpAddressCount",
      "TagSpecifications",
      "ClientToken",
    ],
  },
  (request, cloud) => {
    const { networkInterfaces, subnets, securityGroups } = cloud;
    const {
      PrivateIpAddresses: addresses = [],
      SecondaryPrivateIpAddressCount: count = 0,
      InterfaceType: type,
    } = request;
    const subnetId = required(request.SubnetId, "subnetId");
    const { "network-interface": tags } = requestedTags(request.TagSpecifications, "network-interface");
    if (type && String(type) !== "interface") throw new NotModelled(`network interfaces of type ${type}`);
    if (count < 0) throw negativeAddressCount(count);
    const primaries = new Set([request.PrivateIpAddress, ...addresses.map((it) => it.Primary && it.PrivateIpAddress)]);
    const [privateIp, another] = [...primaries].filter((it) => typeof it === "string");
    const secondaries = addresses.flatMap((it) =>
      it.Primary ? [] : required(it.PrivateIpAddress, "privateIpAddress"),
    );
    if (another) throw severalPrimaryAddresses();
    if (count > 0 && secondaries.length > 0) throw addressesAndCount();
    stopIfDryRun(request);

    const created = cloud.clientTokens.once({
      action: "CreateNetworkInterface",
      token: request.ClientToken,
      parameters: { ...request, DryRun: undefined, TagSpecifications: tags },
      mismatch: tokenMismatch,
      create() {
        const subnet = subnets.get(subnetId);
        const groups = securityGroups.getAll(request.Groups ?? []);
        const bare = networkInterfaces.create(
          { subnet, privateIp, description: request.Description, groups },
          { tags },
        );
        return networkInterfaces.assignAddresses(bare, secondaries, count);
      },
      idOf: ({ id }) => id,
      replay: (id) => networkInterfaces.get(id),
    });
    const view = interfaceView(created, cloud);
    // AWS's answer says `pending`, which no later read shows and the SDK's type lacks.
    const Status = (created.instanceId ? view.Status : "pending") as typeof view.Status;
    return { NetworkInterface: { ...view, Status }, ClientToken: request.ClientToken };
  },
);
