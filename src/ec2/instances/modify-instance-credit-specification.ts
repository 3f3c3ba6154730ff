import type { UnsuccessfulInstanceCreditSpecificationItemError as Failure } from "@aws-sdk/client-ec2";
import { instanceKind } from "../../cloud/instances/errors.ts";
import { type Instance, typeOf } from "../../cloud/instances/instance.ts";
import { action, required, stopIfDryRun, wellFormed } from "../action.ts";
import { cpuCredits } from "./launch/attributes.ts";

export const modifyInstanceCreditSpecification = action(
  "ModifyInstanceCreditSpecification",
  { models: ["InstanceCreditSpecifications"], ignores: ["ClientToken"] },
  (request, { instances }) => {
    stopIfDryRun(request);
    const changes = required(request.InstanceCreditSpecifications, "InstanceCreditSpecification").map((it) => ({
      id: wellFormed(instanceKind, required(it.InstanceId, "InstanceId")),
      credits: cpuCredits(required(it.CpuCredits, "CpuCredits")),
    }));
    const results = changes.map(({ id, credits }) => {
      const instance = instances.find(id);
      const failure = failureOf(id, instance);
      if (instance && !failure) instances.setAttributes(instance, { cpuCredits: credits });
      return { InstanceId: id, Error: failure };
    });
    return {
      SuccessfulInstanceCreditSpecifications: results.filter((it) => !it.Error),
      UnsuccessfulInstanceCreditSpecifications: results.filter((it) => it.Error),
    };
  },
);

function failureOf(id: string, instance: Instance | undefined): Failure | undefined {
  if (!instance) return { Code: "InvalidInstanceID.NotFound", Message: instanceKind.notFound([id]).message };
  if (typeOf(instance).burstable) return undefined;
  return {
    Code: "InstanceCreditSpecification.NotSupported",
    Message: `The instance type ${instance.type} does not support credit specifications.`,
  };
}
