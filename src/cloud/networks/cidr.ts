import { isIPv4 } from "node:net";

/** A block of IPv4 addresses, as numbers. */
export interface Block {
  first: number;
  size: number;
}

export const toNumber = (address: string) => address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);

export const toAddress = (number: number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255).join(".");

export function blockOf(cidr: string): Block {
  const [address = "", prefix = "32"] = cidr.split("/");
  const size = 2 ** (32 - Number(prefix));
  return { first: Math.floor(toNumber(address) / size) * size, size };
}

/** The block with this prefix length that holds the address. */
export const cidrAround = (address: string, prefix: number) =>
  `${toAddress(blockOf(`${address}/${prefix}`).first)}/${prefix}`;

/** A client's block with its host bits cleared, as AWS stores it; undefined if the text is no block. */
export function canonicalCidr(text: string): string | undefined {
  const [, address = "", prefix] = /^(.*)\/(\d|[12]\d|3[0-2])$/.exec(text) ?? [];
  return isIPv4(address) ? cidrAround(address, Number(prefix)) : undefined;
}

/** Whether two blocks share an address. Either may be a bare address. */
export function overlaps(one: string, other: string): boolean {
  const [a, b] = [blockOf(one), blockOf(other)];
  return a.first < b.first + b.size && b.first < a.first + a.size;
}

export function subdivide(cidr: string, prefix: number): string[] {
  const { first, size } = blockOf(cidr);
  const step = 2 ** (32 - prefix);
  return Array.from({ length: Math.floor(size / step) }, (_, i) => `${toAddress(first + i * step)}/${prefix}`);
}
