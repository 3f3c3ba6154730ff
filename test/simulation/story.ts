import type { Simulation } from "./simulation.ts";

/**
 * A move of several requests, for resources that no view shows. Now and then a request is left out or sent twice, so
 * that the rest meet what is missing or left over. A story is many steps, so it often lets its turn pass.
 */
export const story = (tell: (ec2: Simulation["ec2"], simulation: Simulation) => Promise<void>) => ({
  weight: 1,
  async play(simulation: Simulation) {
    const { ec2, dice } = simulation;
    if (dice.chance(0.7)) return;
    await tell(async (name, params) => {
      if (dice.chance(0.05)) return;
      const answer = await ec2(name, params);
      if (dice.chance(0.05)) await ec2(name, params);
      return answer;
    }, simulation);
  },
});
