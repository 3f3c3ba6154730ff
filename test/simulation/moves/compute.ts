import type { Moves } from "../area.ts";
import { story } from "../story.ts";

const PUBLIC_KEY = `ssh-ed25519 ${btoa(`\0\0\0\x0bssh-ed25519\0\0\0\x20${"k".repeat(32)}`)}`;

export default {
  moves: {
    template: story(async (ec2, { dice }) => {
      const template = { LaunchTemplateName: dice.pick(["web", "database"]) };
      const data = { ...template, "LaunchTemplateData.InstanceType": dice.pick(["t3.micro", "m5.large"]) };
      await ec2("CreateLaunchTemplate", data);
      await ec2("CreateLaunchTemplateVersion", data);
      await ec2("ModifyLaunchTemplate", { ...template, SetDefaultVersion: dice.between(1, 2) });
      await ec2("DescribeLaunchTemplateVersions", template);
      await ec2("DeleteLaunchTemplateVersions", { ...template, "LaunchTemplateVersion.1": dice.between(1, 2) });
      await ec2("DeleteLaunchTemplate", template);
    }),
    keyPair: story(async (ec2) => {
      await ec2("CreateKeyPair", { KeyName: "made", KeyType: "ed25519" });
      await ec2("ImportKeyPair", { KeyName: "imported", PublicKeyMaterial: btoa(PUBLIC_KEY) });
      await ec2("DeleteKeyPair", { KeyName: "made" });
      await ec2("DeleteKeyPair", { KeyName: "imported" });
    }),
    configure: {
      weight: 2,
      play({ ec2, dice, world }) {
        const id = dice.idOf("i", world.instances);
        return dice.chance(0.3)
          ? ec2("ModifyInstanceMetadataOptions", { InstanceId: id, HttpTokens: dice.pick(["optional", "required"]) })
          : ec2(dice.pick(["MonitorInstances", "UnmonitorInstances"]), { "InstanceId.1": id });
      },
    },
    credits: {
      weight: 1,
      play: ({ ec2, dice, world }) =>
        ec2("ModifyInstanceCreditSpecification", {
          "InstanceCreditSpecification.1.InstanceId": dice.idOf("i", world.instances),
          "InstanceCreditSpecification.1.CpuCredits": dice.pick(["standard", "unlimited"]),
        }),
    },
  },
} satisfies Moves;
