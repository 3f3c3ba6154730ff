import type { InstanceAttribute, ModifyInstanceAttributeRequest } from "@aws-sdk/client-ec2";
import { nameOf } from "../../cloud/attachments/device-names.ts";
import { AwsError, invalidParameter, invalidValue, NotModelled } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { changeType } from "../../cloud/instances/change-type.ts";
import { type Instance, type InstanceAttributes, typeOf } from "../../cloud/instances/instance.ts";
import { required } from "../action.ts";
import { instanceView } from "./instance-view.ts";
import { checkEbsOptimized, shutdownBehavior, userData } from "./launch/attributes.ts";

type Request = ModifyInstanceAttributeRequest;

/** An attribute as DescribeInstanceAttribute reads it and ModifyInstanceAttribute writes it. */
interface Attribute {
  read(instance: Instance, cloud: Cloud): InstanceAttribute;
  /** The request's own member for it, which is the other way to say `Attribute` and `Value`. */
  member?: keyof Request;
  needsStop?: true;
  write?(request: Request, instance: Instance, cloud: Cloud): void;
}

const set = ({ instances }: Cloud, instance: Instance, patch: Partial<InstanceAttributes>) =>
  void instances.setAttributes(instance, patch);

function flagOf(member: { Value?: boolean } | undefined, { Value: text = "" }: Request): boolean {
  if (member?.Value !== undefined) return member.Value;
  if (!/^(true|false)$/i.test(text)) throw invalidParameter("value", text, "Expected true or false.");
  return text.toLowerCase() === "true";
}

const attributes: Record<string, Attribute> = {
  blockDeviceMapping: {
    member: "BlockDeviceMappings",
    read: (instance, cloud) => ({ BlockDeviceMappings: instanceView(instance, cloud).BlockDeviceMappings }),
    write({ BlockDeviceMappings }, instance, { attachments }) {
      for (const { DeviceName = "", Ebs = {} } of required(BlockDeviceMappings, "blockDeviceMapping")) {
        const attachment = attachments.named(instance.id, nameOf(DeviceName));
        if (!attachment || (Ebs.VolumeId && Ebs.VolumeId !== attachment.volumeId)) {
          throw new AwsError("InvalidInstanceAttributeValue", `No device is currently mapped at ${DeviceName}`);
        }
        attachments.table.update(attachment, { deleteOnTermination: Ebs.DeleteOnTermination ?? true });
      }
    },
  },
  disableApiStop: {
    member: "DisableApiStop",
    read: ({ attributes }) => ({ DisableApiStop: { Value: attributes.disableApiStop } }),
    write: (request, instance, cloud) =>
      set(cloud, instance, { disableApiStop: flagOf(request.DisableApiStop, request) }),
  },
  disableApiTermination: {
    member: "DisableApiTermination",
    read: ({ attributes }) => ({ DisableApiTermination: { Value: attributes.disableApiTermination } }),
    write: (request, instance, cloud) =>
      set(cloud, instance, { disableApiTermination: flagOf(request.DisableApiTermination, request) }),
  },
  ebsOptimized: {
    member: "EbsOptimized",
    needsStop: true,
    read: ({ attributes }) => ({ EbsOptimized: { Value: attributes.ebsOptimized } }),
    write: (request, instance, cloud) =>
      set(cloud, instance, {
        ebsOptimized: checkEbsOptimized(flagOf(request.EbsOptimized, request), typeOf(instance)),
      }),
  },
  enaSupport: { read: () => ({ EnaSupport: { Value: true } }) },
  enclaveOptions: { read: () => ({ EnclaveOptions: { Enabled: false } }) },
  groupSet: {
    member: "Groups",
    read: (instance, cloud) => ({ Groups: instanceView(instance, cloud).SecurityGroups }),
    write: ({ Groups }, instance, cloud) =>
      cloud.networkInterfaces.setGroups(
        cloud.networkInterfaces.onlyOneOf(instance.id),
        cloud.securityGroups.getAll(required(Groups, "groupId")),
      ),
  },
  instanceInitiatedShutdownBehavior: {
    member: "InstanceInitiatedShutdownBehavior",
    read: ({ attributes }) => ({ InstanceInitiatedShutdownBehavior: { Value: attributes.shutdownBehavior } }),
    write: ({ InstanceInitiatedShutdownBehavior: member, Value = "" }, instance, cloud) =>
      set(cloud, instance, { shutdownBehavior: shutdownBehavior(member?.Value ?? Value) }),
  },
  instanceType: {
    member: "InstanceType",
    needsStop: true,
    read: ({ type }) => ({ InstanceType: { Value: type } }),
    write: ({ InstanceType, Value = "" }, instance, cloud) => changeType(cloud, instance, InstanceType?.Value ?? Value),
  },
  kernel: { read: () => ({ KernelId: {} }) },
  productCodes: { read: () => ({ ProductCodes: [] }) },
  ramdisk: { read: () => ({ RamdiskId: {} }) },
  rootDeviceName: { read: ({ rootDevice }) => ({ RootDeviceName: { Value: rootDevice } }) },
  sourceDestCheck: {
    member: "SourceDestCheck",
    read: (instance, cloud) => ({ SourceDestCheck: { Value: instanceView(instance, cloud).SourceDestCheck } }),
    write: (request, instance, cloud) =>
      void cloud.networkInterfaces.table.update(cloud.networkInterfaces.onlyOneOf(instance.id), {
        sourceDestCheck: flagOf(request.SourceDestCheck, request),
      }),
  },
  sriovNetSupport: { read: () => ({ SriovNetSupport: { Value: "simple" } }) },
  userData: {
    member: "UserData",
    needsStop: true,
    read: ({ attributes }) => ({ UserData: { Value: attributes.userData } }),
    write: ({ UserData, Value }, instance, cloud) =>
      set(cloud, instance, {
        userData: userData(UserData?.Value ? Buffer.from(UserData.Value).toString("base64") : Value),
      }),
  },
};

export function attributeNamed(name: string): Attribute {
  const attribute = Object.hasOwn(attributes, name) ? attributes[name] : undefined;
  if (!attribute) throw invalidValue(`Value (${name}) for parameter attribute is invalid. Unknown attribute.`);
  return attribute;
}

/** The attributes that a request gives values for, in either way. */
export function attributesGiven(request: Request): Record<string, unknown> {
  const members = Object.entries(attributes).map(([name, { member }]) => [name, member && request[member]]);
  if (request.Attribute && !attributeNamed(request.Attribute).write)
    throw new NotModelled(`changing the attribute ${request.Attribute}`);
  return { ...Object.fromEntries(members), ...(request.Attribute && { [request.Attribute]: true }) };
}
