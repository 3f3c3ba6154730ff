import { notYetSeen } from "../coverage.ts";
import { wholeNumber } from "../run-options.ts";
import { simulate } from "../simulation.ts";

const firstSeed = wholeNumber("SIMULATION_SEED", 1);
let progress = { seed: firstSeed - 1, steps: 0, seen: new Set<string>() };

function report() {
  const { user, system } = process.cpuUsage();
  const rate = Math.round(progress.steps / ((user + system) / 1e6));
  console.log(`${progress.steps} steps, ${rate} per CPU-second, next seed ${progress.seed + 1}`);
}

let isStopped = false;
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => {
    isStopped = true;
  });
}

// It also keeps the process alive while a latency fault holds a request.
const reporting = setInterval(report, 10_000);
try {
  for await (progress of simulate(firstSeed, wholeNumber("SIMULATION_STEPS", 10_000_000))) if (isStopped) break;
  console.log(`Every invariant held. Never seen: ${notYetSeen(progress.seen).join(", ") || "nothing"}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  clearInterval(reporting);
  report();
}
