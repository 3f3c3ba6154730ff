export { createLaunchTemplate } from "./create-launch-template.ts";
export { createLaunchTemplateVersion } from "./create-launch-template-version.ts";
export { deleteLaunchTemplate } from "./delete-launch-template.ts";
export { deleteLaunchTemplateVersions } from "./delete-launch-template-versions.ts";
export { describeLaunchTemplateVersions } from "./describe-launch-template-versions.ts";
export { describeLaunchTemplates } from "./describe-launch-templates.ts";
export { modifyLaunchTemplate } from "./modify-launch-template.ts";
