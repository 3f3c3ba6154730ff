import { createHash, createPublicKey, type KeyObject } from "node:crypto";
import { AwsError } from "../aws-error.ts";
import type { PublicKey } from "./key-pairs.ts";

/** SSH's encoding of strings: each after its length (RFC 4251). */
export const sshFields = (...fields: (Buffer | string)[]) =>
  Buffer.concat(
    fields.flatMap((field) => {
      const length = Buffer.alloc(4);
      length.writeUInt32BE(Buffer.byteLength(field));
      return [length, Buffer.from(field)];
    }),
  );

export const colonDigest = (algorithm: string, bytes: Buffer) =>
  createHash(algorithm)
    .update(bytes)
    .digest("hex")
    .replace(/..(?!$)/g, "$&:");

export function sshBlob(key: KeyObject): Buffer {
  const { x, e = "", n = "" } = key.export({ format: "jwk" });
  const signed = (text: string) => {
    const bytes = Buffer.from(text, "base64url");
    return (bytes[0] ?? 0) < 0x80 ? bytes : Buffer.concat([Buffer.of(0), bytes]);
  };
  return x ? sshFields("ssh-ed25519", Buffer.from(x, "base64url")) : sshFields("ssh-rsa", signed(e), signed(n));
}

/** With the fingerprint that AWS gives an imported key. */
export function describeKey(key: KeyObject): PublicKey {
  const blob = sshBlob(key);
  const type = key.asymmetricKeyType === "rsa" ? "rsa" : "ed25519";
  const fingerprint =
    type === "rsa"
      ? colonDigest("md5", key.export({ type: "spki", format: "der" }))
      : createHash("sha256").update(blob).digest("base64");
  return { type, fingerprint, publicKey: `ssh-${type} ${blob.toString("base64")}` };
}

/** Reads a key in OpenSSH's form, in that of RFC 4716, or an RSA key as DER in base64. */
export function readPublicKey(text: string): PublicKey {
  const base64 = text.startsWith("---- BEGIN SSH2")
    ? text
        .replace(/\\\r?\n/g, "")
        .split("\n")
        .filter((line) => !/^----|:/.test(line))
        .join("")
    : /^\s*ssh-(?:rsa|ed25519)\s+([A-Za-z0-9+/=]+)(?:\s|$)/.exec(text)?.[1];
  try {
    return describeKey(base64 === undefined ? rsaKeyOfDer(text) : keyOf(Buffer.from(base64, "base64")));
  } catch {
    throw new AwsError("InvalidKey.Format", "Key is not in valid OpenSSH public key format");
  }
}

function rsaKeyOfDer(base64: string): KeyObject {
  const key = createPublicKey({ key: Buffer.from(base64, "base64"), format: "der", type: "spki" });
  if (key.asymmetricKeyType !== "rsa") throw new Error("The key is not an RSA key");
  return key;
}

function keyOf(blob: Buffer): KeyObject {
  const fields: Buffer[] = [];
  for (let at = 0; at < blob.length; at += 4 + blob.readUInt32BE(at)) {
    fields.push(blob.subarray(at + 4, at + 4 + blob.readUInt32BE(at)));
  }
  const [, first, second] = fields.map((field) => field.toString("base64url"));
  const jwk = second ? { kty: "RSA", e: first, n: second } : { kty: "OKP", crv: "Ed25519", x: first };
  const key = createPublicKey({ key: jwk, format: "jwk" });
  if (!sshBlob(key).equals(blob)) throw new Error("The key is cut short, or not of its stated type");
  return key;
}
