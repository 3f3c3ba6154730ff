import { figure, median, printTable, timesOf } from "./measure.ts";
import { startBare, startEc2sim } from "./servers.ts";

const STARTS = 15;

/** From the spawn to the line that says that it listens; and what a test pays for a fresh account. */
export async function measureStartUp(): Promise<void> {
  const starts = [startEc2sim, startBare].map((start) => ({ start, times: [] as number[], megabytes: 0 }));
  for (let run = 0; run < STARTS; run++) {
    for (const each of starts) {
      const begun = performance.now();
      const server = await each.start();
      each.times.push(performance.now() - begun);
      each.megabytes = server.megabytes();
      await server.stop();
    }
  }
  const [own = 0, bare = 0] = starts.map(({ times }) => median(times));

  const rows = [];
  for (const seed of ["attach-stall", "device-names", "zone-imbalance"]) {
    const server = await startEc2sim("--seed", seed);
    const admin = async (method: string, path: string) => {
      const response = await fetch(`${server.url}/_admin${path}`, { method });
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
    };
    let account = 100_000_000_000;
    const times = await timesOf(
      [() => admin("POST", "/reset"), () => admin("GET", `/clock?account=${account++}`)],
      101,
    );
    rows.push([`A reset; a new account, of \`${seed}\`, ms`, times.map(figure).join("; "), "", ""]);
    await server.stop();
  }
  printTable("Starting", [
    ["", "ec2sim", "bare `node:http`", "Ratio"],
    ["Ready, ms", figure(own), figure(bare), figure(own / bare)],
    ["Idle memory, MB", ...starts.map(({ megabytes }) => figure(megabytes)), ""],
    ...rows,
  ]);
}
