import { checkPrimeSync, createPrivateKey, createPublicKey } from "node:crypto";
import type { PublicKey } from "./key-pairs.ts";
import { colonDigest, describeKey, sshBlob, sshFields } from "./ssh-format.ts";

const EXPONENT = 65_537n;
const ED25519_PKCS8_PREFIX = "302e020100300506032b657004220420";

type Draw = (hexDigits: number) => string;
type Generated = PublicKey & { privateKey: string };

/** Node's own generator takes no seed, and runs must repeat. So these keys work, but are no secret. */
export const generateKey = (type: PublicKey["type"], draw: Draw): Generated =>
  type === "rsa" ? rsa(draw) : ed25519(draw);

function rsa(draw: Draw): Generated {
  const [p, q] = [prime(draw), prime(draw)];
  const d = inverse(EXPONENT, (p - 1n) * (q - 1n));
  const numbers = { n: p * q, e: EXPONENT, d, p, q, dp: d % (p - 1n), dq: d % (q - 1n), qi: inverse(q, p) };
  const members = Object.entries(numbers).map(([name, value]) => {
    const hex = value.toString(16);
    return [name, Buffer.from(hex.length % 2 ? `0${hex}` : hex, "hex").toString("base64url")];
  });
  const key = createPrivateKey({ key: { kty: "RSA", ...Object.fromEntries(members) }, format: "jwk" });
  return {
    ...describeKey(createPublicKey(key)),
    fingerprint: colonDigest("sha1", key.export({ type: "pkcs8", format: "der" })),
    privateKey: String(key.export({ type: "pkcs1", format: "pem" })).trimEnd(),
  };
}

/** Its two top bits are set, so that a product of two has 2048. */
function prime(draw: Draw): bigint {
  let candidate = BigInt(`0x${draw(256)}`) | (3n << 1022n) | 1n;
  while (candidate % EXPONENT === 1n || !checkPrimeSync(candidate)) candidate += 2n;
  return candidate;
}

function inverse(value: bigint, modulus: bigint): bigint {
  let [a, b, x, y] = [value % modulus, modulus, 1n, 0n];
  while (b > 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  return (x + modulus) % modulus;
}

function ed25519(draw: Draw): Generated {
  const der = Buffer.from(ED25519_PKCS8_PREFIX + draw(64), "hex");
  const key = createPublicKey(createPrivateKey({ key: der, format: "der", type: "pkcs8" }));
  const blob = sshBlob(key);
  const check = Buffer.alloc(8);
  const padding = Buffer.of(1, 2, 3, 4, 5);
  const secret = sshFields(Buffer.concat([der.subarray(-32), blob.subarray(-32)]), "");
  const file = Buffer.concat([
    Buffer.from("openssh-key-v1\0"),
    sshFields("none", "none", ""),
    Buffer.of(0, 0, 0, 1),
    sshFields(blob, Buffer.concat([check, blob, secret, padding])),
  ]);
  const label = "OPENSSH PRIVATE KEY";
  const lines = file.toString("base64").replace(/.{70}(?!$)/g, "$&\n");
  return { ...describeKey(key), privateKey: `-----BEGIN ${label}-----\n${lines}\n-----END ${label}-----\n` };
}
