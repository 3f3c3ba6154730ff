const VALID = /^(?:\/dev\/)?(?:sd[a-z]|sda[12]|xvd[a-z]|xvd[a-c][a-z]|xvdd[a-x])$/;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

export const isValidDevice = (device: string) => VALID.test(device);

/** One spelling for the ways to write a device: `/dev/` is optional, and `sda1` is the disk `sda`. */
export function nameOf(device: string): string {
  const name = device.replace(/^\/dev\//, "");
  return name === "sda1" ? "sda" : name;
}

/** The other name under which a Xen guest sees the same disk: `xvdf` for `sdf`, and the reverse. */
export function xenTwinOf(name: string): string | undefined {
  const [, family, letter] = /^(sd|xvd)([a-z])$/.exec(name) ?? [];
  return letter && `${family === "sd" ? "xvd" : "sd"}${letter}`;
}

/** Names for data volumes, those least likely to be a client's own first choice first. */
export const DATA_NAMES: readonly string[] = [
  ...[..."abcd"].flatMap((first) => LETTERS.map((second) => `xvd${first}${second}`)),
  ...LETTERS.slice(1).map((letter) => `xvd${letter}`),
  ...LETTERS.slice(1).map((letter) => `sd${letter}`),
].filter(isValidDevice);
