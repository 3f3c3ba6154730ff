import type { Cloud } from "../cloud/cloud.ts";

const BLOCK = 1_000_000;

/** Request ids from a seeded stream. Positions are taken a block at a time, so that a read need not write. */
export class RequestIds {
  private readonly stream: string;
  private position = 0;
  private end = 0;

  constructor(private readonly cloud: Cloud) {
    this.stream = `requests/${cloud.accountId}`;
  }

  next(): string {
    if (this.position === this.end) this.takeBlock();
    return this.cloud.random.uuidAt(this.stream, this.position++);
  }

  /** Leaves the present block, so that the next id follows from the database alone. */
  takeBlock(): void {
    this.position = this.cloud.random.take(this.stream, BLOCK);
    this.end = this.position + BLOCK;
  }
}
