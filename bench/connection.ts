import { connect, type Socket } from "node:net";

export interface Answer {
  status: number;
  body: Buffer;
}

// Peers take the service and the region from here. Nobody checks the signature.
const AUTHORIZATION =
  "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/ec2/aws4_request, SignedHeaders=host;x-amz-date, Signature=0";

export const formOf = (Action: string, params: Record<string, string> = {}) =>
  String(new URLSearchParams({ Action, Version: "2016-11-15", ...params }));

/** The least HTTP client that does the job, so that it is the server that is measured. One request at a time. */
export class Connection {
  private socket?: Socket;
  private chunks: Buffer[] = [];
  private received = 0;
  private head?: { status: number; start: number; length?: number; isChunked: boolean; closes: boolean };
  private waiting?: { resolve(answer: Answer): void; reject(error: Error): void };

  constructor(private readonly port: number) {}

  post(form: string): Promise<Answer> {
    this.socket ??= this.open();
    this.socket.write(
      `POST / HTTP/1.1\r\nHost: 127.0.0.1:${this.port}\r\nAuthorization: ${AUTHORIZATION}\r\n` +
        `Content-Type: application/x-www-form-urlencoded\r\nContent-Length: ${form.length}\r\n\r\n${form}`,
    );
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  /** Posts, and fails on any refusal: a quick error must not count as work. */
  async call(form: string): Promise<Buffer> {
    const { status, body } = await this.post(form);
    if (status !== 200) throw new Error(`${form.slice(0, 200)} answered ${status}: ${body.toString().slice(0, 500)}`);
    return body;
  }

  close(): void {
    this.socket?.removeAllListeners("close").destroy();
    this.socket = undefined;
  }

  private open(): Socket {
    return connect({ host: "127.0.0.1", port: this.port, noDelay: true })
      .on("data", (chunk) => this.read(chunk))
      .on("error", () => {})
      .on("close", () => {
        this.socket = undefined;
        this.waiting?.reject(new Error("The server closed the connection"));
      });
  }

  private read(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.received += chunk.length;
    this.head ??= headOf(this.all());
    if (!this.head) return;
    const { status, start, length = 0, isChunked, closes } = this.head;
    if (isChunked ? !this.all().subarray(-5).equals(LAST_CHUNK) : this.received < start + length) return;
    const body = this.all().subarray(start);
    const { waiting } = this;
    [this.chunks, this.received, this.head, this.waiting] = [[], 0, undefined, undefined];
    if (closes) this.close();
    waiting?.resolve({ status, body });
  }

  private all(): Buffer {
    if (this.chunks.length > 1) this.chunks = [Buffer.concat(this.chunks)];
    return this.chunks[0] ?? Buffer.alloc(0);
  }
}

const LAST_CHUNK = Buffer.from("0\r\n\r\n");

function headOf(bytes: Buffer) {
  const end = bytes.indexOf("\r\n\r\n");
  if (end === -1) return undefined;
  const head = bytes.toString("latin1", 0, end);
  const length = /content-length: *(\d+)/i.exec(head)?.[1];
  return {
    status: Number(head.slice(9, 12)),
    start: end + 4,
    length: Number(length ?? 0),
    isChunked: length === undefined,
    closes: /connection: *close/i.test(head),
  };
}
