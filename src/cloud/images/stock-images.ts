import { createHash } from "node:crypto";
import type { Image } from "./images.ts";

const AMAZON = "137112412989";
const CANONICAL = "099720109477";

const stock = [
  {
    ownerId: AMAZON,
    name: "al2023-ami-2023.6.20250115.0-kernel-6.1-x86_64",
    aliases: ["default", "6.1"].map(
      (kernel) => `/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-${kernel}-x86_64`,
    ),
    description: "Amazon Linux 2023 AMI 2023.6.20250115.0 x86_64 HVM kernel-6.1",
    architecture: "x86_64",
    rootDevice: "/dev/xvda",
  },
  {
    ownerId: AMAZON,
    name: "al2023-ami-2023.6.20250115.0-kernel-6.1-arm64",
    aliases: ["default", "6.1"].map(
      (kernel) => `/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-${kernel}-arm64`,
    ),
    description: "Amazon Linux 2023 AMI 2023.6.20250115.0 arm64 HVM kernel-6.1",
    architecture: "arm64",
    rootDevice: "/dev/xvda",
  },
  {
    ownerId: CANONICAL,
    name: "ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-20250115",
    aliases: ["24.04", "noble"].map(
      (release) => `/aws/service/canonical/ubuntu/server/${release}/stable/current/amd64/hvm/ebs-gp3/ami-id`,
    ),
    description: "Canonical, Ubuntu, 24.04, amd64 noble image",
    architecture: "x86_64",
    rootDevice: "/dev/sda1",
  },
];

/** AWS shows both publishers under the owner alias `amazon`. */
export const isStock = ({ ownerId }: Image) => ownerId === AMAZON || ownerId === CANONICAL;

/** The image that one of SSM's public parameters names. */
export function stockImageWithAlias(region: string, alias: string): Image | undefined {
  return stockImages(region)[stock.findIndex(({ aliases }) => aliases.includes(alias))];
}

/** A region's stock images. As on AWS, their ids differ by region and are the same for every account. */
export function stockImages(region: string): Image[] {
  return stock.map(({ aliases, ...image }) => {
    const hex = createHash("sha256").update(`${region}/${image.name}`).digest("hex");
    const root = {
      type: "gp3",
      size: 8,
      iops: 3000,
      throughput: 125,
      encrypted: false,
      deleteOnTermination: true,
    } as const;
    return {
      ...image,
      id: `ami-0${hex.slice(0, 16)}`,
      region,
      mappings: [{ ...root, device: image.rootDevice, snapshotId: `snap-0${hex.slice(16, 32)}` }],
      createTime: Date.UTC(2025, 0, 15),
    };
  });
}
