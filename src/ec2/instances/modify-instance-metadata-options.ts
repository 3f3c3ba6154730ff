import { instanceKind, terminatedInstance } from "../../cloud/instances/errors.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { instanceView } from "./instance-view.ts";
import { metadataOptions } from "./launch/attributes.ts";

export const modifyInstanceMetadataOptions = action(
  "ModifyInstanceMetadataOptions",
  {
    models: [
      "InstanceId",
      "HttpTokens",
      "HttpEndpoint",
      "HttpPutResponseHopLimit",
      "HttpProtocolIpv6",
      "InstanceMetadataTags",
    ],
  },
  (request, cloud) => {
    const id = wellFormed(instanceKind, required(request.InstanceId, "InstanceId"));
    stopIfDryRun(request);
    const instance = cloud.instances.get(id);
    if (instance.state === "terminated" || instance.state === "shutting-down") throw terminatedInstance(id);
    const metadata = metadataOptions(request, instance.attributes.metadata);
    const { MetadataOptions } = instanceView(cloud.instances.setAttributes(instance, { metadata }), cloud);
    return { InstanceId: id, InstanceMetadataOptions: { ...MetadataOptions, State: "pending" as const } };
  },
);
