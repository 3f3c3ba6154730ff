import type { RunInstancesRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidCombination, invalidValue } from "../../cloud/aws-error.ts";
import { LONGEST_CLIENT_TOKEN } from "../../cloud/client-tokens.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { launchTokenMismatch, launchTokenSpent } from "../../cloud/instances/errors.ts";
import type { Instance } from "../../cloud/instances/instance.ts";
import { launching } from "../../cloud/instances/transitions.ts";
import { checkCapacity, roomFor } from "../../cloud/limits/capacity.ts";
import { checkVolumeQuotas } from "../../cloud/limits/quotas.ts";
import { action, required, stopIfDryRun } from "../action.ts";
import { requestedTags } from "../tags/tag-specifications.ts";
import { instanceView, reservationView } from "./instance-view.ts";
import { planLaunch } from "./launch/plan.ts";
import { applyTemplate } from "./launch/template.ts";

const MOST_PER_LAUNCH = 1000;

export const runInstances = action(
  "RunInstances",
  {
    models: [
      "ImageId",
      "InstanceType",
      "MinCount",
      "MaxCount",
      "ClientToken",
      "TagSpecifications",
      "Placement.AvailabilityZone",
      "Placement.AvailabilityZoneId",
      "Placement.Tenancy",
      "SubnetId",
      "PrivateIpAddress",
      "SecurityGroupIds",
      "SecurityGroups",
      "NetworkInterfaces.DeviceIndex",
      "NetworkInterfaces.SubnetId",
      "NetworkInterfaces.PrivateIpAddress",
      "NetworkInterfaces.PrivateIpAddresses",
      "NetworkInterfaces.SecondaryPrivateIpAddressCount",
      "NetworkInterfaces.NetworkInterfaceId",
      "NetworkInterfaces.NetworkCardIndex",
      "NetworkInterfaces.InterfaceType",
      "NetworkInterfaces.Ipv6AddressCount",
      "NetworkInterfaces.Groups",
      "NetworkInterfaces.Description",
      "NetworkInterfaces.AssociatePublicIpAddress",
      "NetworkInterfaces.DeleteOnTermination",
      "BlockDeviceMappings.DeviceName",
      "BlockDeviceMappings.NoDevice",
      "BlockDeviceMappings.Ebs.SnapshotId",
      "BlockDeviceMappings.Ebs.VolumeSize",
      "BlockDeviceMappings.Ebs.VolumeType",
      "BlockDeviceMappings.Ebs.Iops",
      "BlockDeviceMappings.Ebs.Throughput",
      "BlockDeviceMappings.Ebs.Encrypted",
      "BlockDeviceMappings.Ebs.KmsKeyId",
      "BlockDeviceMappings.Ebs.DeleteOnTermination",
      "DisableApiStop",
      "DisableApiTermination",
      "EbsOptimized",
      "IamInstanceProfile",
      "InstanceInitiatedShutdownBehavior",
      "MetadataOptions",
      "Monitoring",
      "UserData",
      "KeyName",
      "LaunchTemplate",
      "CreditSpecification",
      "CpuOptions.CoreCount",
      "CpuOptions.ThreadsPerCore",
      "PrivateDnsNameOptions",
      "MaintenanceOptions.AutoRecovery",
      "CapacityReservationSpecification.CapacityReservationPreference",
      "HibernationOptions",
      "EnclaveOptions",
    ],
    ignores: ["BlockDeviceMappings.VirtualName"],
    starts: [launching],
  },
  (own, cloud) => {
    const { request, tags } = applyTemplate(own, cloud, isAccepted);
    checkCounts(request);
    if ((request.ClientToken?.length ?? 0) > LONGEST_CLIENT_TOKEN) {
      throw invalidValue(`Client token must be less than or equal to ${LONGEST_CLIENT_TOKEN} characters`);
    }
    const plan = planLaunch(request, cloud);
    stopIfDryRun(request);

    let isReplay = false;
    const instances = cloud.clientTokens.once({
      action: "RunInstances",
      token: request.ClientToken,
      parameters: {
        ...own,
        DryRun: undefined,
        TagSpecifications: requestedTags(own.TagSpecifications, "instance", "volume", "network-interface"),
      },
      mismatch: launchTokenMismatch,
      create: () => launchAll(cloud, { ...plan, tags: [...(plan.tags ?? []), ...tags] }, request),
      idOf: ([first]) => first?.reservationId ?? "",
      replay: (reservationId) => {
        const listed = cloud.instances.ofReservation(reservationId);
        if (listed.length === 0) throw launchTokenSpent();
        isReplay = true;
        return listed;
      },
    });
    const views = instances.map((instance) => {
      const view = instanceView(instance, cloud);
      if (instance.state !== "pending") return view;
      const BlockDeviceMappings = isReplay ? view.BlockDeviceMappings : [];
      return { ...view, BlockDeviceMappings, StateReason: { Code: "pending", Message: "pending" } };
    });
    return reservationView(instances[0]?.reservationId ?? "", views, cloud);
  },
);

const isAccepted = (path: string): boolean => runInstances.accepts(path);

function checkCounts(request: RunInstancesRequest): void {
  const min = required(request.MinCount, "MinCount");
  const max = required(request.MaxCount, "MaxCount");
  if (max < 1) throw invalidValue("Maximum instance count must be greater than zero");
  if (min < 1) throw invalidValue("Minimum instance count must be greater than zero");
  if (max < min) throw invalidValue("Maximum instance count must not be smaller than minimum instance count");
  if (min > MOST_PER_LAUNCH) {
    throw new AwsError(
      "InstanceLimitExceeded",
      `One request launches at most ${MOST_PER_LAUNCH} instances. You requested at least ${min}.`,
    );
  }
  const { NetworkInterfaces: interfaces = [] } = request;
  if (max > 1 && interfaces.some((it) => it.NetworkInterfaceId)) {
    throw invalidCombination("An existing network interface can be specified only when launching a single instance.");
  }
  if (max > 1 && (request.PrivateIpAddress || interfaces.some((it) => it.PrivateIpAddress || it.PrivateIpAddresses))) {
    throw invalidCombination("A private IP address can be specified only when launching a single instance.");
  }
}

/** As many as the zone and the subnet have room for, up to MaxCount. Below MinCount, the first launch too many is refused. */
function launchAll(
  cloud: Cloud,
  plan: ReturnType<typeof planLaunch>,
  { MinCount = 1, MaxCount = 1 }: RunInstancesRequest,
): Instance[] {
  const needed = (subnetId: string) =>
    plan.interfaces.reduce((sum, it) => sum + (it.subnet.id === subnetId ? 1 + (it.secondaries?.count ?? 0) : 0), 0);
  const room = plan.interfaces.map(({ subnet }) => Math.floor(subnet.freeAddresses / needed(subnet.id)));
  const count = Math.max(
    MinCount,
    Math.min(MaxCount, MOST_PER_LAUNCH, ...room, roomFor(cloud, plan.zone.name, plan.type.name)),
  );
  checkCapacity(cloud, plan.zone.name, plan.type.name, count);
  checkVolumeQuotas(
    cloud,
    plan.volumes.map((volume) => volume.spec),
    count,
  );
  const reservationId = cloud.resources.newId("r");
  return Array.from({ length: count }, (_, launchIndex) =>
    cloud.instances.launch({ ...plan, reservationId, launchIndex }),
  );
}
