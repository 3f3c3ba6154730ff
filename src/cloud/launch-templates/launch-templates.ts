import type { RequestLaunchTemplateData } from "@aws-sdk/client-ec2";
import { Table } from "../../store/table.ts";
import { invalidValue } from "../aws-error.ts";
import type { Cloud } from "../cloud.ts";
import { Collection, type Identity } from "../collection.ts";
import {
  launchTemplateKind,
  templateNameMalformed,
  templateNameNotFound,
  templateNameTaken,
  versionNotFound,
} from "./errors.ts";

export interface LaunchTemplate {
  id: string;
  region: string;
  name: string;
  createTime: number;
  defaultVersion: number;
  /** A deleted version's number is never given again. */
  versionsMade: number;
}

export interface TemplateVersion {
  templateId: string;
  number: number;
  description?: string;
  createTime: number;
  /** As the client gave it: AWS checks little of it before a launch. */
  data: RequestLaunchTemplateData;
}

type Content = Pick<TemplateVersion, "description" | "data">;

export class LaunchTemplates extends Collection<LaunchTemplate> {
  readonly versions: Table<TemplateVersion, "templateId" | "number">;

  constructor(cloud: Cloud) {
    super(cloud, launchTemplateKind, "launch_templates");
    this.versions = new Table(cloud.store, "launch_template_versions", {
      key: ["templateId", "number"],
      about: (version) => [version.templateId],
    });
  }

  inRegion(): LaunchTemplate[] {
    return this.table.where("region = ? ORDER BY id").all(this.cloud.region.name);
  }

  named(name: string, notFound = templateNameNotFound): LaunchTemplate {
    const template = this.withName(name);
    if (!template || !this.cloud.sees(template)) throw notFound(name);
    return template;
  }

  create(name: string, content: Content, identity?: Identity): LaunchTemplate {
    if (this.withName(name)) throw templateNameTaken();
    const { region, now } = this.cloud;
    const fields = { region: region.name, name, createTime: now, defaultVersion: 1, versionsMade: 0 };
    const template = this.add(fields, identity);
    this.addVersion(template, content);
    return this.known(template.id);
  }

  addVersion(template: LaunchTemplate, content: Content): TemplateVersion {
    const number = template.versionsMade + 1;
    this.table.update(template, { versionsMade: number });
    return this.versions.insert({ ...content, templateId: template.id, number, createTime: this.cloud.now });
  }

  versionsOf({ id }: LaunchTemplate): TemplateVersion[] {
    return this.versions.where("templateId = ? ORDER BY number DESC").all(id);
  }

  /** The version with a number, or `$Latest` or `$Default`. */
  version({ id, defaultVersion }: LaunchTemplate, name = "$Default"): TemplateVersion {
    if (!/^(\$Latest|\$Default|0*[1-9]\d*)$/.test(name)) {
      throw invalidValue(
        "Invalid launch template version: either '$Default', '$Latest', or a numeric version are allowed.",
      );
    }
    const version =
      name === "$Latest"
        ? this.versions.where("templateId = ? ORDER BY number DESC LIMIT 1").get(id)
        : this.versions.get(id, name === "$Default" ? defaultVersion : Number(name));
    if (!version) throw versionNotFound(id, name);
    return version;
  }

  delete(template: LaunchTemplate): void {
    for (const version of this.versionsOf(template)) this.versions.delete(version);
    this.remove(template);
  }

  private withName(name: string): LaunchTemplate | undefined {
    if (!/^[\w().\-/]{3,128}$/.test(name)) throw templateNameMalformed();
    return this.table.where("region = ? AND name = ?").get(this.cloud.region.name, name);
  }
}
