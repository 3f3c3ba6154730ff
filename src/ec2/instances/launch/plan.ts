import type { RunInstancesRequest } from "@aws-sdk/client-ec2";
import { NotModelled } from "../../../cloud/aws-error.ts";
import { findInstanceType } from "../../../cloud/catalogue/instance-types.ts";
import type { Cloud } from "../../../cloud/cloud.ts";
import { imageKind } from "../../../cloud/images/images.ts";
import { stockImageWithAlias } from "../../../cloud/images/stock-images.ts";
import { architectureMismatch, invalidInstanceType } from "../../../cloud/instances/errors.ts";
import type { Launch } from "../../../cloud/instances/launch.ts";
import { tooManyInterfaces } from "../../../cloud/networks/errors.ts";
import { required, wellFormed } from "../../action.ts";
import { requestedTags } from "../../tags/tag-specifications.ts";
import { launchAttributes } from "./attributes.ts";
import { checkFit, launchVolumes } from "./block-devices.ts";
import { launchPlacement } from "./placement.ts";

function imageIdOf(given: string, { region }: Cloud): string {
  const [, alias] = /^resolve:ssm:(.*)/.exec(given) ?? [];
  if (alias === undefined) return wellFormed(imageKind, given);
  const image = stockImageWithAlias(region.name, alias);
  if (!image) throw new NotModelled(`the SSM parameter ${alias}`);
  return image.id;
}

/** Checks a RunInstances request, and gives what each of its instances is launched from. */
export function planLaunch(request: RunInstancesRequest, cloud: Cloud): Omit<Launch, "reservationId" | "launchIndex"> {
  const image = cloud.images.launchable(imageIdOf(required(request.ImageId, "ImageId"), cloud));
  const type = findInstanceType(request.InstanceType ?? "m1.small");
  if (!type) throw invalidInstanceType(request.InstanceType ?? "");
  if (!type.architectures.includes(image.architecture))
    throw architectureMismatch(type.architectures, image.architecture);

  const pair = request.KeyName ? cloud.keyPairs.named(request.KeyName) : undefined;
  const attributes = launchAttributes(request, type, cloud.accountId);
  const tags = requestedTags(request.TagSpecifications, "instance", "volume", "network-interface");
  const placement = launchPlacement(cloud, request, type);
  if (placement.interfaces.length > type.maxInterfaces) throw tooManyInterfaces(placement.interfaces.length, type.name);
  const volumes = launchVolumes(cloud, image, request.BlockDeviceMappings);
  checkFit(type, volumes, placement.interfaces.length);
  return {
    ...placement,
    type,
    imageId: image.id,
    architecture: image.architecture,
    rootDevice: image.rootDevice,
    clientToken: request.ClientToken,
    attributes: { ...attributes, key: pair && { name: pair.name, publicKey: pair.publicKey } },
    tags: tags.instance,
    volumes: volumes.map((volume) => ({ ...volume, tags: tags.volume })),
    interfaces: placement.interfaces.map((it) => ({ ...it, tags: tags["network-interface"] })),
  };
}
