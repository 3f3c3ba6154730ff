/** When the work on a request is done, and when its answer is written. */
export interface Schedule {
  work(job: () => void): void;
  write(job: () => void): void;
}

export const atOnce: Schedule = { work: (job) => job(), write: (job) => job() };

/**
 * Serves the requests that came in one turn of the event loop one after the other, and then writes all their answers.
 * Taking turns with the kernel for each request costs more than the request itself.
 */
export function inBatches(): Schedule {
  let waiting: (() => void)[] = [];
  let answers: (() => void)[] | undefined;
  function run(): void {
    const jobs = waiting;
    const writes: (() => void)[] = [];
    waiting = [];
    answers = writes;
    for (const job of jobs) job();
    answers = undefined;
    for (const write of writes) write();
  }
  return {
    work(job) {
      if (waiting.push(job) === 1) setImmediate(run);
    },
    write: (job) => (answers ? void answers.push(job) : job()),
  };
}
