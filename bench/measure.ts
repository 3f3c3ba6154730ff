import { Connection } from "./connection.ts";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 2);
const ROUNDS = 3;

export type Work = (connection: Connection, worker: number) => Promise<unknown>;

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** How often a second some workers, each on a connection of its own, get through `work`. */
async function rateOf(port: number, workers: number, work: Work, seconds: number): Promise<number> {
  const start = performance.now();
  let done = 0;
  await Promise.all(
    Array.from({ length: workers }, async (_, worker) => {
      const connection = new Connection(port);
      for (; performance.now() - start < seconds * 1000; done++) await work(connection, worker);
      connection.close();
    }),
  );
  return (done * 1000) / (performance.now() - start);
}

/** The median rate of each contender. They take turns, after a round to warm up, so that noise hits all alike. */
export async function ratesOf(contenders: { port: number; work: Work }[], workers: number): Promise<number[]> {
  const rates = contenders.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [i, { port, work }] of contenders.entries()) {
      const rate = await rateOf(port, workers, work, round === 0 ? SECONDS / 2 : SECONDS);
      if (round > 0) rates[i]?.push(rate);
    }
  }
  return rates.map(median);
}

/** The median milliseconds of each of some tasks, which take turns. */
export async function timesOf(tasks: (() => Promise<unknown>)[], runs: number): Promise<number[]> {
  const times = tasks.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      times[i]?.push(performance.now() - start);
    }
  }
  return times.map(median);
}

export const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function printTable(title: string, rows: string[][]): void {
  const [head = [], ...body] = rows;
  const lines = [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
