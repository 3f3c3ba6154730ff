import { Table } from "../../store/table.ts";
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
  architecture: string;
  rootDevice: string;
  mappings: ImageMapping[];
  createTime: number;
  /** Absent from a stock image. */
  traits?: { ena: boolean; sriov: boolean; sourceInstanceId?: string; sourceImageId?: string };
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

const unavailable = (message: string) => new AwsError("InvalidAMIID.Unavailable", message);

export class Images extends Collection<Image> {
  private readonly deregistered: Table<{ id: string; region: string }, "id">;

  constructor(cloud: Cloud) {
    super(cloud, imageKind, "images");
    this.deregistered = new Table(cloud.store, "deregistered_images", { key: ["id"], about: ({ id }) => [id] });
  }

  /** An image is as far along as its snapshots. */
  stateOf({ mappings }: Image): "pending" | "available" | "failed" {
    const states = mappings.map(({ snapshotId }) => snapshotId && this.cloud.snapshots.table.get(snapshotId)?.state);
    if (states.includes("error")) return "failed";
    return states.includes("pending") ? "pending" : "available";
  }

  launchable(id: string): Image {
    const image = this.get(id);
    const state = this.stateOf(image);
    if (state !== "available") throw unavailable(`AMI '${id}' is ${state}, and cannot be run`);
    return image;
  }

  owned(id: string): Image {
    if (this.wasDeregistered(id)) throw unavailable(`The image ID '${id}' is no longer available`);
    const image = this.get(id);
    if (image.ownerId !== this.cloud.accountId)
      throw new AwsError("AuthFailure", `Not authorized for image:${id}`, 400);
    return image;
  }

  wasDeregistered(id: string): boolean {
    return this.deregistered.get(id)?.region === this.cloud.region.name;
  }

  register(fields: Omit<Image, "id" | "region" | "ownerId" | "createTime">, identity?: Identity): Image {
    const { region, accountId: ownerId, now } = this.cloud;
    const twin = this.table.where("region = ? AND ownerId = ? AND name = ?").get(region.name, ownerId, fields.name);
    if (twin)
      throw new AwsError("InvalidAMIName.Duplicate", `AMI name ${twin.name} is already in use by AMI ${twin.id}`);
    return this.add({ ...fields, region: region.name, ownerId, createTime: now }, identity);
  }

  deregister(image: Image): void {
    this.deregistered.insert({ id: image.id, region: image.region });
    this.remove(image);
  }

  /** The registered image, if any, that keeps a snapshot from being deleted. */
  usingSnapshot(snapshotId: string): Image[] {
    return this.table
      .where("EXISTS (SELECT 1 FROM json_each(mappings) WHERE value ->> 'snapshotId' = ?) ORDER BY id")
      .all(snapshotId);
  }

  create(image: Omit<Image, "id">, identity?: Identity): Image {
    return this.add(image, identity);
  }
}
