import { AwsError } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import { invalidId, type ResourceKind } from "../resource-kind.ts";
import type { Capacity } from "../volumes/volume-types.ts";

export interface ImageMapping extends Capacity {
  device: string;
  snapshotId?: string;
  encrypted: boolean;
  deleteOnTermination: boolean;
}

export interface Image {
  id: string;
  region: string;
  ownerId: string;
  name: string;
  description?: string;
  state: "available";
  architecture: string;
  rootDevice: string;
  mappings: ImageMapping[];
  createTime: number;
}

export const imageKind: ResourceKind = {
  type: "image",
  prefix: "ami",
  malformed: (id) => invalidId("InvalidAMIID.Malformed", "ami", id),
  notFound: (ids) =>
    new AwsError(
      "InvalidAMIID.NotFound",
      ids.length === 1
        ? `The image id '[${ids[0]}]' does not exist`
        : `The image ids '[${ids.join(", ")}]' do not exist`,
    ),
};

export class Images extends Collection<Image> {
  constructor(cloud: Cloud) {
    super(cloud, imageKind, "images");
  }

  /** The registered image, if any, that keeps a snapshot from being deleted. */
  usingSnapshot(snapshotId: string): Image | undefined {
    return this.table
      .where("EXISTS (SELECT 1 FROM json_each(mappings) WHERE value ->> 'snapshotId' = ?) ORDER BY id")
      .get(snapshotId);
  }

  create(image: Omit<Image, "id">, identity?: Identity): Image {
    return this.add(image, identity);
  }
}
