import { isIPv4, isIPv6 } from "node:net";

export const ANYWHERE = "0.0.0.0/0";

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

/** The same for IPv6, in its shortest spelling. */
export function canonicalIpv6Cidr(text: string): string | undefined {
  const [, address = "", prefix] = /^([^%]*)\/(\d|[1-9]\d|1[01]\d|12[0-8])$/.exec(text) ?? [];
  if (!isIPv6(address)) return undefined;
  const shortest = (it: string) => new URL(`http://[${it}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = shortest(address)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail].map((group, i) => {
    const hostBits = Math.min(16, Math.max(0, 16 * (i + 1) - Number(prefix)));
    return ((Number.parseInt(group, 16) >> hostBits) << hostBits).toString(16);
  });
  return `${shortest(groups.join(":"))}/${prefix}`;
}

export const contains = (outer: string, inner: string) =>
  overlaps(outer, inner) && blockOf(inner).size <= blockOf(outer).size;

/** A VPC or a subnet is from a /28 to a /16. */
export const isNetworkSized = (cidr: string) => blockOf(cidr).size >= 16 && blockOf(cidr).size <= 65_536;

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
