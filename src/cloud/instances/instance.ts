import { findInstanceType, type InstanceType } from "../catalogue/instance-types.ts";

export const STATE_CODES = {
  pending: 0,
  running: 16,
  "shutting-down": 32,
  terminated: 48,
  stopping: 64,
  stopped: 80,
} as const;
export type InstanceState = keyof typeof STATE_CODES;

/** Why an instance left `running`, such as `Client.UserInitiatedShutdown`. */
export interface StateReason {
  code: string;
  message: string;
}

/** What an instance is told at launch and reports back. */
export interface InstanceAttributes {
  ebsOptimized: boolean;
  monitoring: boolean;
  disableApiStop: boolean;
  disableApiTermination: boolean;
  shutdownBehavior: "stop" | "terminate";
  userData?: string;
  instanceProfileArn?: string;
  /** These are absent where the launch left them to AWS's defaults. */
  key?: { name: string; publicKey: string };
  cpuCredits?: "standard" | "unlimited";
  cpu?: { cores: number; threadsPerCore: number };
  dnsName?: { type: "ip-name" | "resource-name"; aRecord: boolean; aaaaRecord: boolean };
  autoRecovery?: "default" | "disabled";
  capacityReservation?: "open" | "none";
  metadata: {
    tokens: "optional" | "required";
    endpoint: "enabled" | "disabled";
    tags: "enabled" | "disabled";
    ipv6: "enabled" | "disabled";
    hopLimit: number;
  };
}

export const defaultAttributes: InstanceAttributes = {
  ebsOptimized: false,
  monitoring: false,
  disableApiStop: false,
  disableApiTermination: false,
  shutdownBehavior: "stop",
  metadata: { tokens: "optional", endpoint: "enabled", tags: "disabled", ipv6: "disabled", hopLimit: 1 },
};

export interface Instance {
  id: string;
  region: string;
  zone: string;
  reservationId: string;
  launchIndex: number;
  type: string;
  imageId: string;
  architecture: string;
  rootDevice: string;
  /** The devices that it had when it last started, which its metadata goes on listing. */
  bootDevices: string[];
  state: InstanceState;
  stateReason?: StateReason;
  transitionReason: string;
  launchTime: number;
  /** These four are the first network interface's, and go with it when the instance ends. */
  vpcId?: string;
  subnetId?: string;
  privateIp?: string;
  privateDnsName?: string;
  wantsPublicIp: boolean;
  publicIp?: string;
  clientToken?: string;
  /** What AWS has announced that it will do to the instance, and when. */
  spotNotice?: { action: "terminate" | "stop"; time: number };
  attributes: InstanceAttributes;
}

export function typeOf(instance: Pick<Instance, "type">): InstanceType {
  const type = findInstanceType(instance.type);
  if (!type) throw new Error(`The instance type ${instance.type} is not in the catalogue`);
  return type;
}

export function cpuCreditsOf(instance: Instance): "standard" | "unlimited" {
  if (!typeOf(instance).burstable) return "standard";
  return instance.attributes.cpuCredits ?? (/^t[12]\./.test(instance.type) ? "standard" : "unlimited");
}

export const instanceProfileArn = (accountId: string, name: string) =>
  `arn:aws:iam::${accountId}:instance-profile/${name}`;

/** The name of an instance's profile, which is taken to be that of its role too. */
export const profileNameOf = ({ attributes }: Instance) => attributes.instanceProfileArn?.split("/").at(-1);
