import type { InstanceMetadataOptionsRequest, RunInstancesRequest } from "@aws-sdk/client-ec2";
import { AwsError, invalidCombination, invalidValue, NotModelled } from "../../../cloud/aws-error.ts";
import { describeInstanceType, type InstanceType } from "../../../cloud/catalogue/instance-types.ts";
import { defaultAttributes, type InstanceAttributes, instanceProfileArn } from "../../../cloud/instances/instance.ts";

const MOST_USER_DATA = 16_384;
const SWITCH = ["enabled", "disabled"] as const;

export function launchAttributes(
  request: RunInstancesRequest,
  type: InstanceType,
  accountId: string,
): InstanceAttributes {
  const { EbsOptimized = false, IamInstanceProfile: profile } = request;
  const { PrivateDnsNameOptions: dns, CreditSpecification: credits } = request;
  const reservation = request.CapacityReservationSpecification?.CapacityReservationPreference;
  if (request.HibernationOptions?.Configured) throw new NotModelled("hibernation");
  if (request.EnclaveOptions?.Enabled) throw new NotModelled("Nitro Enclaves");
  if (reservation === "capacity-reservations-only") throw new NotModelled("capacity reservations");
  return {
    cpuCredits: cpuCredits(credits?.CpuCredits),
    cpu: cpuOptions(request, type),
    dnsName: dns && {
      type: choice("HostnameType", dns.HostnameType, ["ip-name", "resource-name"]) ?? "ip-name",
      aRecord: dns.EnableResourceNameDnsARecord ?? false,
      aaaaRecord: dns.EnableResourceNameDnsAAAARecord ?? false,
    },
    autoRecovery: choice("AutoRecovery", request.MaintenanceOptions?.AutoRecovery, ["default", "disabled"]),
    capacityReservation: choice("CapacityReservationPreference", reservation, ["open", "none"]),
    ebsOptimized: checkEbsOptimized(EbsOptimized, type),
    monitoring: request.Monitoring?.Enabled ?? false,
    disableApiStop: request.DisableApiStop ?? false,
    disableApiTermination: request.DisableApiTermination ?? false,
    shutdownBehavior: shutdownBehavior(request.InstanceInitiatedShutdownBehavior),
    userData: userData(request.UserData),
    instanceProfileArn: profile?.Arn || (profile?.Name ? instanceProfileArn(accountId, profile.Name) : undefined),
    metadata: metadataOptions(request.MetadataOptions, defaultAttributes.metadata),
  };
}

export const cpuCredits = (value: string | undefined) => choice("CpuCredits", value, ["standard", "unlimited"]);

function cpuOptions({ CpuOptions }: RunInstancesRequest, type: InstanceType): InstanceAttributes["cpu"] {
  if (!CpuOptions) return undefined;
  const { CoreCount: cores = type.cores, ThreadsPerCore: threadsPerCore = type.threadsPerCore } = CpuOptions;
  const { ValidCores = [type.cores], ValidThreadsPerCore = [type.threadsPerCore] } =
    describeInstanceType(type.name)?.VCpuInfo ?? {};
  const check = (name: string, value: number, valid: number[]) => {
    if (valid.includes(value)) return;
    throw invalidCombination(
      `The value ${value} is not a valid ${name} for the ${type.name} instance type. Valid values are: ${valid.join(", ")}.`,
    );
  };
  check("CoreCount", cores, ValidCores);
  check("ThreadsPerCore", threadsPerCore, ValidThreadsPerCore);
  return { cores, threadsPerCore };
}

export function checkEbsOptimized(wanted: boolean, type: InstanceType): boolean {
  if (wanted && type.ebsOptimized === "unsupported") {
    throw new AwsError("Unsupported", "EBS-optimized instances are not supported for your requested configuration.");
  }
  return wanted;
}

export const shutdownBehavior = (value: string | undefined) =>
  choice("InstanceInitiatedShutdownBehavior", value, ["stop", "terminate"]) ?? "stop";

export function metadataOptions(
  options: InstanceMetadataOptionsRequest = {},
  present: InstanceAttributes["metadata"],
): InstanceAttributes["metadata"] {
  const hopLimit = options.HttpPutResponseHopLimit ?? present.hopLimit;
  if (hopLimit < 1 || hopLimit > 64) {
    throw invalidValue(
      `A value of '${hopLimit}' is not valid for HttpPutResponseHopLimit. Specify a value from 1 to 64 and try again.`,
    );
  }
  return {
    tokens: choice("HttpTokens", options.HttpTokens, ["optional", "required"]) ?? present.tokens,
    endpoint: choice("HttpEndpoint", options.HttpEndpoint, SWITCH) ?? present.endpoint,
    tags: choice("InstanceMetadataTags", options.InstanceMetadataTags, SWITCH) ?? present.tags,
    ipv6: choice("HttpProtocolIpv6", options.HttpProtocolIpv6, SWITCH) ?? present.ipv6,
    hopLimit,
  };
}

function choice<const Value extends string>(
  name: string,
  value: string | undefined,
  [one, other]: readonly [Value, Value],
) {
  if (value === undefined || value === one || value === other) return value as Value | undefined;
  throw invalidValue(
    `A value of '${value}' is not valid for ${name}. Specify either '${one}' or '${other}' and try again.`,
  );
}

export function userData(base64: string | undefined): string | undefined {
  if (!base64) return undefined;
  const digits = base64.replace(/\s/g, "").replace(/={1,2}$/, "");
  if (!/^[A-Za-z0-9+/]*$/.test(digits) || digits.length % 4 === 1) {
    throw new AwsError("InvalidUserData.Malformed", "Invalid BASE64 encoding of user data.");
  }
  if (Buffer.from(base64, "base64").length > MOST_USER_DATA)
    throw invalidValue(`User data is limited to ${MOST_USER_DATA} bytes`);
  return base64;
}
