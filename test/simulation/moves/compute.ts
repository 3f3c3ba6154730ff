import type { Moves } from "../area.ts";

export default {
  moves: {
    template: {
      weight: 1,
      play: ({ ec2, dice }) =>
        dice.chance(0.3)
          ? ec2("DeleteLaunchTemplate", { LaunchTemplateName: "web" })
          : ec2(dice.pick(["CreateLaunchTemplate", "CreateLaunchTemplateVersion"]), {
              LaunchTemplateName: "web",
              "LaunchTemplateData.InstanceType": dice.pick(["t3.micro", "m5.large"]),
            }),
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
