import type { Random } from "../../time/random.ts";
import { type Block, blockOf, toAddress, toNumber } from "./cidr.ts";

/** Set aside for benchmarks (RFC 2544), so that a client which dials an instance reaches nobody's host. */
const PUBLIC_ADDRESSES = blockOf("198.18.0.0/15");

/** AWS keeps a subnet's first four addresses and its last. */
export function usableAddresses(cidr: string): Block {
  const { first, size } = blockOf(cidr);
  return { first: first + 4, size: size - 5 };
}

export function isUsable(cidr: string, address: string): boolean {
  const { first, size } = usableAddresses(cidr);
  return toNumber(address) >= first && toNumber(address) < first + size;
}

/** A free address of the block, found from a random one on. */
export function randomAddress(
  block: Block,
  fraction: number,
  isFree: (address: string) => boolean,
): string | undefined {
  const start = Math.floor(fraction * block.size);
  // A prime stride visits every address, and unlike a stride of one does not pile the taken ones into long runs.
  for (let i = 0; i < block.size; i++) {
    const address = toAddress(block.first + ((start + i * 1_000_003) % block.size));
    if (isFree(address)) return address;
  }
  return undefined;
}

export const randomPublicIp = (random: Random, isFree: (address: string) => boolean) =>
  randomAddress(PUBLIC_ADDRESSES, random.fraction("publicIp"), isFree);

export const privateDnsName = (address: string, region: string) =>
  `ip-${address.replaceAll(".", "-")}.${region === "us-east-1" ? "ec2" : `${region}.compute`}.internal`;

export const publicDnsName = (address: string, region: string) =>
  `ec2-${address.replaceAll(".", "-")}.${region === "us-east-1" ? "compute-1" : `${region}.compute`}.amazonaws.com`;
