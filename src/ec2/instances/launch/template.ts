import type { RunInstancesRequest, TagSpecification } from "@aws-sdk/client-ec2";
import { nameOf } from "../../../cloud/attachments/device-names.ts";
import { NotModelled } from "../../../cloud/aws-error.ts";
import type { Cloud } from "../../../cloud/cloud.ts";
import type { Tag } from "../../../cloud/tags/tags.ts";
import { requestedTemplate } from "../../launch-templates/requested-template.ts";

/** A request with its launch template's data beneath it, and the tags that say which template that was. */
export function applyTemplate(
  own: RunInstancesRequest,
  cloud: Cloud,
  accepts: (path: string) => boolean,
): { request: RunInstancesRequest; tags: Tag[] } {
  if (!own.LaunchTemplate) return { request: own, tags: [] };
  const template = requestedTemplate(own.LaunchTemplate, cloud);
  const { number, data } = cloud.launchTemplates.version(template, own.LaunchTemplate.Version || undefined);
  const refused = leafPaths(data).find((path) => !accepts(path));
  if (refused) throw new NotModelled(`a launch from a template with ${refused}`);

  const base = data as Partial<RunInstancesRequest>;
  const request = {
    ...overlay(base, own),
    BlockDeviceMappings: lastOfEach(
      (it) => nameOf(it.DeviceName ?? ""),
      base.BlockDeviceMappings,
      own.BlockDeviceMappings,
    ),
    TagSpecifications: mergeTags(base.TagSpecifications, own.TagSpecifications),
  };
  // A profile is named in one of two ways, and the request's way wins.
  if (own.IamInstanceProfile) request.IamInstanceProfile = own.IamInstanceProfile;
  return {
    request: placeInterfaces(request, own),
    tags: [
      { key: "aws:ec2launchtemplate:id", value: template.id },
      { key: "aws:ec2launchtemplate:version", value: String(number) },
    ],
  };
}

const isStructure = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

function leafPaths(value: unknown, path: string[] = []): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => leafPaths(item, path));
  if (isStructure(value)) return Object.entries(value).flatMap(([name, member]) => leafPaths(member, [...path, name]));
  return value === "" ? [] : [path.join(".")];
}

/** Structures merge member by member; a list or a value replaces the one beneath it. */
function overlay<Value>(base: unknown, top: Value): Value {
  if (!isStructure(base) || !isStructure(top)) return top;
  const members = Object.entries(top).map(([name, member]) => [name, overlay(base[name], member)]);
  return { ...base, ...Object.fromEntries(members) };
}

function lastOfEach<Item>(keyOf: (item: Item) => unknown, base: Item[] = [], top: Item[] = []): Item[] {
  return [...base.filter((item) => !top.some((other) => keyOf(other) === keyOf(item))), ...top];
}

function mergeTags(base: TagSpecification[] = [], top: TagSpecification[] = []): TagSpecification[] {
  // A template may hold tags for a spot request, which an on-demand launch does not make.
  const types = new Set(
    [...base.filter((it) => it.ResourceType !== "spot-instances-request"), ...top].map((it) => it.ResourceType),
  );
  return [...types].map((ResourceType) => {
    const of = (list: TagSpecification[]) => list.flatMap((it) => (it.ResourceType === ResourceType && it.Tags) || []);
    return { ResourceType, Tags: lastOfEach((tag) => tag.Key, of(base), of(top)) };
  });
}

/** Where only one side lists interfaces, the other's instance-level network parameters go to the first of them. */
function placeInterfaces(request: RunInstancesRequest, own: RunInstancesRequest): RunInstancesRequest {
  const { SubnetId, PrivateIpAddress, SecurityGroupIds: Groups, NetworkInterfaces = [], ...rest } = request;
  const ownHasBoth = own.NetworkInterfaces && (own.SubnetId || own.PrivateIpAddress || own.SecurityGroupIds);
  if (NetworkInterfaces.length === 0 || ownHasBoth) return request;
  const level = {
    ...(SubnetId && { SubnetId }),
    ...(PrivateIpAddress && { PrivateIpAddress }),
    ...(Groups && { Groups }),
  };
  return {
    ...rest,
    NetworkInterfaces: NetworkInterfaces.map((it) => {
      if (it.DeviceIndex) return it;
      return own.NetworkInterfaces
        ? { ...(!it.NetworkInterfaceId && level), ...it }
        : { DeviceIndex: 0, ...it, ...level };
    }),
  };
}
