import { AwsError, NotModelled } from "../cloud/aws-error.ts";
import type { Cloud } from "../cloud/cloud.ts";
import { stockImageWithAlias } from "../cloud/images/stock-images.ts";
import type { ActionTraits } from "../faults/effect.ts";
import type { ServiceRequest } from "../protocol/service.ts";

export interface SsmAction extends ActionTraits {
  run(request: ServiceRequest): object;
}

export const invalidRequest = (message: string) => new AwsError("ValidationException", message);

/** An account has no parameters of its own, as nothing puts one. */
export function findParameter({ region }: Cloud, Name: string) {
  const image = stockImageWithAlias(region.name, Name);
  if (!image && Name.startsWith("/aws/")) throw new NotModelled(`the public parameter ${Name}`);
  return (
    image && {
      ARN: `arn:aws:ssm:${region.name}::parameter${Name}`,
      DataType: "text",
      LastModifiedDate: image.createTime / 1000,
      Name,
      Type: "String",
      Value: image.id,
      Version: 1,
    }
  );
}
