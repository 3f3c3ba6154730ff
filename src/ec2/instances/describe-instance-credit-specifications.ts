import type { InstanceCreditSpecification } from "@aws-sdk/client-ec2";
import { AwsError, invalidCombination } from "../../cloud/aws-error.ts";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { cpuCreditsOf, type Instance } from "../../cloud/instances/instance.ts";
import { action, allWellFormed, stopIfDryRun } from "../action.ts";
import { column } from "../listing/filters.ts";
import { type Listing, list } from "../listing/list.ts";
import { networkPaging } from "../listing/paging.ts";

const SHORTEST_PAGE = 5;
const LONGEST_PAGE = 1000;

const invalidRequest = (cause: string) => new AwsError("InvalidRequest", `${cause} Change the value and try again.`);
const malformed = (id: string) =>
  new AwsError("InvalidInstanceID.Malformed", `Invalid ID: ${id}. Change the ID and try again.`);

const filters = { "instance-id": column("id") };

const listing: Listing<Instance, InstanceCreditSpecification> = {
  filters,
  paging: {
    ...networkPaging("InstanceIds"),
    checkSize(size) {
      if (size < SHORTEST_PAGE || size > LONGEST_PAGE)
        throw invalidRequest(
          `The value ${size} for the maxResults parameter must be between ${SHORTEST_PAGE} and ${LONGEST_PAGE}.`,
        );
    },
  },
  describe: (instance) => ({ InstanceId: instance.id, CpuCredits: cpuCreditsOf(instance) }),
};

/** Without ids, AWS lists only the instances that are `unlimited`. */
const unlimitedOnly: typeof listing = { ...listing, filters: { ...filters, "": (it) => it.CpuCredits } };

export const describeInstanceCreditSpecifications = action(
  "DescribeInstanceCreditSpecifications",
  { models: ["InstanceIds", "Filters", "MaxResults", "NextToken"], filters: Object.keys(filters) },
  (request, cloud) => {
    stopIfDryRun(request);
    if (request.InstanceIds?.length && request.MaxResults !== undefined) {
      throw invalidCombination(
        "The parameter InstanceIds cannot be used with the parameter MaxResults. Use one of the parameters and try again.",
      );
    }
    const odd = request.Filters?.find(({ Name = "" }) => !Object.hasOwn(filters, Name));
    if (odd) throw invalidRequest(`The value ( ${odd.Name ?? ""} ) for the parameter Filter is invalid.`);
    const ids = allWellFormed(instanceKind, request.InstanceIds, malformed);
    const Filters = [...(request.Filters ?? []), { Name: "", Values: ["unlimited"] }];
    const { items, NextToken } =
      ids.length > 0
        ? list(cloud, cloud.instances, listing, request, ids)
        : list(cloud, cloud.instances, unlimitedOnly, { ...request, Filters }, ids);
    return { InstanceCreditSpecifications: items, NextToken };
  },
);
