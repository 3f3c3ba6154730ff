import type { LaunchTemplateSpecification } from "@aws-sdk/client-ec2";
import { invalidCombination, missingParameter } from "../../cloud/aws-error.ts";
import type { Cloud } from "../../cloud/cloud.ts";
import { launchTemplateKind } from "../../cloud/launch-templates/errors.ts";
import type { LaunchTemplate } from "../../cloud/launch-templates/launch-templates.ts";
import { wellFormed } from "../action.ts";

export function requestedTemplate(request: LaunchTemplateSpecification, { launchTemplates }: Cloud): LaunchTemplate {
  const { LaunchTemplateId: id, LaunchTemplateName: name } = request;
  if (id && name)
    throw invalidCombination("Either provide launch template ID or launch template name to modify the template.");
  if (id) return launchTemplates.get(wellFormed(launchTemplateKind, id));
  if (name) return launchTemplates.named(name);
  throw missingParameter("launchTemplateName or launchTemplateId");
}
