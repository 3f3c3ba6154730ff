import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../src/input/input-error.ts";
import type { Invariants, Moves, Step } from "./area.ts";
import { type Client, openClient } from "./client.ts";
import { Dice } from "./dice.ts";
import { readXml } from "./read-xml.ts";

const STEPS_PER_WORLD = 400;
const STEPS_PER_FULL_LOOK = 50;
const STEPS_SHOWN = 25;

/** What has no view must come through a restart or a restore too. */
const OTHER_READS = [
  "DescribeInternetGateways",
  "DescribeKeyPairs",
  "DescribeLaunchTemplates",
  "DescribeLockedSnapshots",
  "DescribeRouteTables",
  "DescribeSecurityGroupRules",
  "DescribeSubnets",
  "DescribeTags",
  "DescribeVolumeStatus",
  "DescribeVpcs",
  "GetEbsEncryptionByDefault",
];

/** The path holds from the long run's bundle too, which is as deep in the project as this file. */
const namesIn = (folder: string) =>
  readdirSync(new URL(`../../test/simulation/${folder}`, import.meta.url))
    .sort()
    .map((file) => file.replace(/\.ts$/, ""));

const moveFiles: Moves[] = [];
for (const name of namesIn("moves")) moveFiles.push((await import(`./moves/${name}.ts`)).default);
const ruleFiles: Invariants[] = [];
for (const name of namesIn("invariants")) ruleFiles.push((await import(`./invariants/${name}.ts`)).default);
const deck = moveFiles.flatMap(({ moves }) => Object.values(moves).flatMap((move) => Array(move.weight).fill(move)));
const views = ruleFiles.flatMap((file) => Object.entries(file.views ?? {}));
const invariants = ruleFiles.flatMap((file) => Object.entries(file.invariants));

/** One small world. Every call through it is followed by a look at the world and a check of every invariant. */
export class Simulation {
  /** The views as of the last step. */
  world;
  readonly log: Pick<Step, "name" | "params" | "status" | "code">[] = [];
  /** For what moves and invariants must remember until the next reset. */
  memory = {};
  private checkpoint?: { world; memory };

  constructor(
    readonly dice: Dice,
    private readonly client: Client,
    private readonly seen: Set<string>,
  ) {}

  /** Gives the answer, if the request succeeded. */
  ec2 = async (name: string, params = {}) => {
    const call = { name, params, status: undefined, code: undefined };
    this.log.push(call);
    const { status, xml } = await this.client.ec2(name, params);
    call.status = status;
    if (status > 200) call.code = /<Code>(.*?)<\/Code>/.exec(xml)?.[1];
    this.seen.add(`${name} ${call.code ?? status}`);
    await this.check(call);
    return status === 200 ? readXml(xml) : undefined;
  };

  admin = async (name: string, body = {}, path = {}) => {
    const call = { name, params: { ...body, ...path }, code: undefined };
    this.log.push(call);
    const answer = await this.client.admin(name, body, path).catch((error) => {
      // Events aim at random, so their resource may be in no state for them.
      if (name !== "addEvent" || !(error instanceof InputError)) throw error;
      call.code = error.message;
    });
    if (name === "addEvent" && answer) this.saw(`event ${call.params.type}`);
    await this.check({ ...call, answer });
    return answer;
  };

  /** Starts again from a new random seed document. */
  reset = () => {
    const seed = { instances: [], volumes: [] };
    for (const file of moveFiles) file.seed?.(seed, this.dice);
    this.world = undefined;
    this.memory = {};
    return this.admin("reset", { seed });
  };

  save = async () => {
    await this.admin("saveCheckpoint", {}, { name: "saved" });
    this.checkpoint = { world: await this.lookAtAll(), memory: structuredClone(this.memory) };
  };

  restore = async () => {
    if (!this.checkpoint) return;
    this.memory = structuredClone(this.checkpoint.memory);
    await this.comeBackTo(this.checkpoint.world, "restore", () =>
      this.client.admin("restoreCheckpoint", {}, { name: "saved" }),
    );
  };

  restart = async () => this.client.restart && this.comeBackTo(await this.lookAtAll(), "restart", this.client.restart);

  private async comeBackTo(world, name: string, act: () => unknown): Promise<void> {
    this.log.push({ name, params: {} });
    await act();
    this.world = await this.look(undefined);
    const changed = differences(world, await this.lookAtAll(this.world));
    if (changed.length > 0) throw new Error(`Broken: a ${name} loses nothing. It changed ${changed.join(", ")}`);
    this.saw(name);
  }

  /** Records that a run came to a situation, so that the test can tell that it is not checking an idle world. */
  saw = (situation: string) => this.seen.add(situation);

  /** Looking is most of a step's cost. The database is the only state, so views read again only what writes name. */
  private async look(last) {
    const touched = this.client.takeWritten();
    if (last && !touched) return last;
    const world = {};
    for (const [name, view] of views) world[name] = await view(this.client, last && { last: last[name], touched });
    return world;
  }

  private async lookAtAll(known?) {
    const world = { ...(known ?? (await this.checkViews())) };
    for (const action of OTHER_READS) {
      const xml = await this.client.look(action);
      world[action] = xml.slice(xml.indexOf("</requestId>"));
    }
    return world;
  }

  /** Holds the views, which are kept up piece by piece, against a reading of everything. */
  private async checkViews() {
    const changed = differences(this.world, await this.look(undefined));
    if (changed.length > 0) throw new Error(`Broken: only what is written changes. So did ${changed.join(", ")}`);
    return this.world;
  }

  private async check(call): Promise<void> {
    const after = await this.look(this.world);
    const step = { ...call, before: this.world ?? after, after, memory: this.memory };
    this.world = after;
    if (this.log.length % STEPS_PER_FULL_LOOK === 0) await this.checkViews();
    for (const { effect, hits } of after.faults) if (hits > 0) this.saw(`effect ${effect.type}`);
    for (const [name, invariant] of invariants) {
      for (const wrong of invariant(step)) throw new Error(`Broken: ${name}. ${wrong}`);
    }
  }
}

/** The names of the views that differ, each with the first resource that does. */
function differences(one, other): string[] {
  return Object.keys(one)
    .filter((view) => !isDeepStrictEqual(one[view], other[view]))
    .map((view) => {
      const [was, is] = [one[view], other[view]];
      if (!(was instanceof Map)) return view;
      const key = [...was.keys(), ...is.keys()].find((it) => !isDeepStrictEqual(was.get(it), is.get(it)));
      return `the ${view}, from ${JSON.stringify(was.get(key))} to ${JSON.stringify(is.get(key))}`;
    });
}

/** Plays worlds with the seeds `firstSeed`, `firstSeed + 1`, …, and reports after each. A world depends on its seed alone. */
export async function* simulate(firstSeed: number, steps: number) {
  const seen = new Set<string>();
  for (let seed = firstSeed, left = steps; left > 0; seed++) {
    // Files are slower, so only some worlds live in them.
    const data = seed % 3 === 0 ? mkdtempSync(join(tmpdir(), "ec2sim-")) : undefined;
    const client = await openClient({ data, clock: "manual", startTime: "2026-01-01T00:00:00Z", randomSeed: seed });
    const simulation = new Simulation(new Dice(seed), client, seen);
    const { log, dice } = simulation;
    try {
      await simulation.reset();
      while (log.length < Math.min(left, STEPS_PER_WORLD)) await dice.pick(deck).play(simulation);
    } catch (cause) {
      const lines = log
        .slice(-STEPS_SHOWN)
        .map(({ name, params, status, code }) => `  ${name} ${JSON.stringify(params)} ${status ?? ""} ${code ?? ""}`);
      const replay = `SIMULATION_SEED=${seed} SIMULATION_STEPS=${log.length} npx vitest run test/simulation`;
      throw new Error([cause.message, `Replay: ${replay}`, "Last steps:", ...lines].join("\n"), { cause });
    } finally {
      client.close();
      if (data) rmSync(data, { recursive: true });
    }
    left -= log.length;
    // Without sockets nothing else lets the event loop turn, and the test runner would think that we hang.
    await nextTurn();
    yield { seed, steps: steps - left, seen };
  }
}
