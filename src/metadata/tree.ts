import { nameOf } from "../cloud/attachments/device-names.ts";
import { findZone } from "../cloud/catalogue/regions.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { type Instance, profileNameOf, typeOf } from "../cloud/instances/instance.ts";
import { privateDnsName, publicDnsName } from "../cloud/networks/addresses.ts";
import type { NetworkInterface } from "../cloud/networks/network-interfaces.ts";
import { iamId, temporaryCredentials } from "../protocol/temporary-credentials.ts";
import { isoSecond } from "../time/iso-time.ts";

const CREDENTIAL_SECONDS = 6 * 3600;

/** A folder of the metadata service. What is undefined is not there. */
export interface Folder {
  [name: string]: Folder | string | undefined;
}

const json = (document: object) => JSON.stringify(document, null, 2).replace(/^( *"\w+"): /gm, "$1 : ");

/** What an instance finds under `/latest/`, apart from its user data. */
export function treeOf(cloud: Cloud, instance: Instance): Folder {
  const { attributes, publicIp, region, spotNotice } = instance;
  const { key } = attributes;
  const interfaces = cloud.networkInterfaces.ofInstance(instance.id).filter((it) => guestSees(instance, it));
  const showsTags = attributes.metadata.tags === "enabled";
  const tags = cloud.tags.of(instance.id).map(({ key, value }) => [key, value]);
  return {
    dynamic: { "instance-identity": { document: identityDocument(cloud, instance) } },
    "meta-data": {
      "ami-id": instance.imageId,
      "ami-launch-index": String(instance.launchIndex),
      "ami-manifest-path": "(unknown)",
      "block-device-mapping": blockDevices(instance),
      hostname: instance.privateDnsName,
      iam: attributes.instanceProfileArn && iam(cloud, instance, attributes.instanceProfileArn),
      "instance-action": "none",
      "instance-id": instance.id,
      "instance-life-cycle": spotNotice ? "spot" : "on-demand",
      "instance-type": instance.type,
      "local-hostname": instance.privateDnsName,
      "local-ipv4": instance.privateIp,
      mac: interfaces[0]?.macAddress,
      network: {
        interfaces: {
          macs: Object.fromEntries(interfaces.map((it) => [it.macAddress, interfaceFolder(cloud, instance, it)])),
        },
      },
      placement: {
        "availability-zone": instance.zone,
        "availability-zone-id": findZone(instance.zone)?.id,
        region,
      },
      profile: "default-hvm",
      "public-hostname": publicIp && publicDnsName(publicIp, region),
      "public-ipv4": publicIp,
      "public-keys": key && { 0: { "openssh-key": `${key.publicKey} ${key.name}\n` } },
      "reservation-id": instance.reservationId,
      "security-groups": interfaces[0] && groupNames(cloud, interfaces[0]),
      services: { domain: "amazonaws.com", partition: "aws" },
      spot: spotNotice && {
        "instance-action": JSON.stringify({ action: spotNotice.action, time: isoSecond(spotNotice.time) }),
        "termination-time": spotNotice.action === "terminate" ? isoSecond(spotNotice.time) : undefined,
      },
      system: typeOf(instance).hypervisor,
      "tag-sets": showsTags ? { instance: JSON.stringify(Object.fromEntries(tags)) } : undefined,
      tags: showsTags && tags.length > 0 ? { instance: Object.fromEntries(tags) } : undefined,
    },
  };
}

const guestSees = ({ state }: Instance, { hasSlot, attachmentState }: NetworkInterface) =>
  hasSlot && (attachmentState !== "attaching" || state === "pending");

function identityDocument({ accountId }: Cloud, instance: Instance): string {
  return json({
    accountId,
    architecture: instance.architecture,
    availabilityZone: instance.zone,
    billingProducts: null,
    devpayProductCodes: null,
    marketplaceProductCodes: null,
    imageId: instance.imageId,
    instanceId: instance.id,
    instanceType: instance.type,
    kernelId: null,
    pendingTime: isoSecond(instance.launchTime),
    privateIp: instance.privateIp,
    ramdiskId: null,
    region: instance.region,
    version: "2017-09-30",
  });
}

/** As it was when the instance last started. The EBS CSI driver keeps a slot back for each `ebs` entry. */
function blockDevices({ rootDevice, bootDevices }: Instance): Folder {
  const bare = (device: string) => device.replace(/^\/dev\//, "");
  const data = bootDevices.filter((device) => nameOf(device) !== nameOf(rootDevice));
  return {
    ami: bare(rootDevice),
    ...Object.fromEntries(data.map((device, i) => [`ebs${i + 1}`, bare(device)])),
    root: rootDevice,
  };
}

function iam(cloud: Cloud, instance: Instance, profileArn: string): Folder {
  const { id, launchTime } = instance;
  const role = profileNameOf(instance) ?? "";
  const { SessionToken, Expiration, ...keys } = temporaryCredentials(
    cloud.accountId,
    { role, name: id },
    CREDENTIAL_SECONDS,
  );
  const success = { Code: "Success", LastUpdated: isoSecond(launchTime) };
  return {
    info: json({ ...success, InstanceProfileArn: profileArn, InstanceProfileId: iamId(cloud, "AIPA", profileArn) }),
    "security-credentials": {
      [role]: json({ ...success, Type: "AWS-HMAC", ...keys, Token: SessionToken, Expiration }),
    },
  };
}

function interfaceFolder(cloud: Cloud, instance: Instance, it: NetworkInterface): Folder {
  const publicIp = it.deviceIndex === 0 ? instance.publicIp : undefined;
  const vpcBlock = cloud.vpcs.known(it.vpcId).cidr;
  return {
    "device-number": String(it.deviceIndex),
    "interface-id": it.id,
    "local-hostname": privateDnsName(it.privateIp, it.region),
    "local-ipv4s": [it.privateIp, ...it.secondaryIps].join("\n"),
    mac: it.macAddress,
    "owner-id": cloud.accountId,
    "public-hostname": publicIp && publicDnsName(publicIp, it.region),
    "public-ipv4s": publicIp,
    "security-group-ids": it.groupIds.join("\n"),
    "security-groups": groupNames(cloud, it),
    "subnet-id": it.subnetId,
    "subnet-ipv4-cidr-block": cloud.subnets.known(it.subnetId).cidr,
    "vpc-id": it.vpcId,
    "vpc-ipv4-cidr-block": vpcBlock,
    "vpc-ipv4-cidr-blocks": vpcBlock,
  };
}

const groupNames = ({ securityGroups }: Cloud, { groupIds }: NetworkInterface) =>
  groupIds.map((id) => securityGroups.known(id).name).join("\n");
