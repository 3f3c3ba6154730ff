import type { _InstanceType, ArchitectureValues, Reservation, Instance as SdkInstance } from "@aws-sdk/client-ec2";
import { findZone } from "../../cloud/catalogue/regions.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { type Instance, type InstanceState, STATE_CODES, typeOf } from "../../cloud/instances/instance.ts";
import { publicDnsName } from "../../cloud/networks/addresses.ts";
import { iamId } from "../../protocol/temporary-credentials.ts";
import { instanceInterfaceView } from "../network-interfaces/interface-view.ts";
import { describeTagsOf } from "../tags/tag-view.ts";
import { wholeSecond } from "../timestamps.ts";

export const stateView = (state: InstanceState) => ({ Code: STATE_CODES[state], Name: state });

export function reservationView(reservationId: string, instances: SdkInstance[], cloud: Cloud): Reservation {
  return { ReservationId: reservationId, OwnerId: cloud.accountId, Groups: [], Instances: instances };
}

export function instanceView(instance: Instance, cloud: Cloud): SdkInstance {
  const { attributes, stateReason, state } = instance;
  const { cpu = typeOf(instance), dnsName } = attributes;
  const interfaces = cloud.networkInterfaces
    .ofInstance(instance.id)
    .map((it) => instanceInterfaceView(it, instance.publicIp, cloud));
  const isLive = state !== "terminated";
  return {
    InstanceId: instance.id,
    ImageId: instance.imageId,
    State: stateView(state),
    PrivateDnsName: instance.privateDnsName ?? "",
    PublicDnsName: instance.publicIp ? publicDnsName(instance.publicIp, instance.region) : "",
    StateTransitionReason: instance.transitionReason,
    StateReason: stateReason && { Code: stateReason.code, Message: `${stateReason.code}: ${stateReason.message}` },
    KeyName: attributes.key?.name,
    AmiLaunchIndex: instance.launchIndex,
    ProductCodes: [],
    InstanceType: instance.type as _InstanceType,
    LaunchTime: wholeSecond(instance.launchTime),
    Placement: {
      AvailabilityZone: instance.zone,
      AvailabilityZoneId: findZone(instance.zone)?.id,
      GroupName: "",
      Tenancy: "default",
    },
    Monitoring: { State: attributes.monitoring ? "enabled" : "disabled" },
    SubnetId: instance.subnetId,
    VpcId: instance.vpcId,
    PrivateIpAddress: instance.privateIp,
    PublicIpAddress: instance.publicIp,
    SourceDestCheck: interfaces[0]?.SourceDestCheck,
    SecurityGroups: interfaces[0]?.Groups ?? [],
    Architecture: instance.architecture as ArchitectureValues,
    RootDeviceType: "ebs",
    RootDeviceName: instance.rootDevice,
    BlockDeviceMappings: cloud.attachments.ofInstance(instance.id).map((attachment) => ({
      DeviceName: attachment.device,
      Ebs: {
        VolumeId: attachment.volumeId,
        // An instance's view of an attachment has no `busy`.
        Status: attachment.state === "busy" ? "detaching" : attachment.state,
        AttachTime: wholeSecond(attachment.attachTime),
        DeleteOnTermination: attachment.deleteOnTermination,
        EbsCardIndex: attachment.ebsCard,
      },
    })),
    VirtualizationType: "hvm",
    ClientToken: instance.clientToken ?? "",
    Tags: describeTagsOf(cloud, instance.id),
    // AWS says this of Nitro instances too.
    Hypervisor: "xen",
    NetworkInterfaces: interfaces,
    IamInstanceProfile: isLive ? profileView(attributes.instanceProfileArn, cloud) : undefined,
    EbsOptimized: attributes.ebsOptimized,
    EnaSupport: true,
    CpuOptions: { CoreCount: cpu.cores, ThreadsPerCore: cpu.threadsPerCore },
    CapacityReservationSpecification: { CapacityReservationPreference: attributes.capacityReservation ?? "open" },
    HibernationOptions: { Configured: false },
    EnclaveOptions: { Enabled: false },
    MetadataOptions: {
      State: state === "running" || state === "stopped" ? "applied" : "pending",
      HttpTokens: attributes.metadata.tokens,
      HttpPutResponseHopLimit: attributes.metadata.hopLimit,
      HttpEndpoint: attributes.metadata.endpoint,
      HttpProtocolIpv6: attributes.metadata.ipv6,
      InstanceMetadataTags: attributes.metadata.tags,
    },
    PlatformDetails: "Linux/UNIX",
    UsageOperation: "RunInstances",
    PrivateDnsNameOptions: isLive
      ? {
          HostnameType: dnsName?.type ?? "ip-name",
          EnableResourceNameDnsARecord: dnsName?.aRecord ?? false,
          EnableResourceNameDnsAAAARecord: dnsName?.aaaaRecord ?? false,
        }
      : undefined,
    MaintenanceOptions: { AutoRecovery: attributes.autoRecovery ?? "default", RebootMigration: "default" },
    Operator: { Managed: false, HiddenByDefault: false },
  };
}

function profileView(arn: string | undefined, cloud: Cloud) {
  return arn ? { Arn: arn, Id: iamId(cloud, "AIPA", arn) } : undefined;
}
