import type { Operation } from "../shared/protocol";

export interface Write {
  user: string;
  action: Operation["action"];
  documentName: string;
  bytes: number;
  operation: Operation;
}

/** What tests and the bench may measure of the network, and do to it. */
export class Wire {
  /** Milliseconds added to every hop, in each direction. */
  delay = 0;
  /** Every accepted write, oldest first. */
  writes: Write[] = [];
  /** Bytes of writes and socket messages that reached the server. */
  bytesSent = 0;
  /** Bytes that the server sent to all clients together. */
  bytesReceived = 0;
  readonly #cuts = new Map<string, { left: number; done: () => void }>();

  resetCounts(): void {
    this.writes = [];
    this.bytesSent = this.bytesReceived = 0;
  }

  /** Cuts a user's tab off for good once her next `count` writes are stored. It never hears of the last one. */
  cutAfter(user: string, count: number): Promise<void> {
    return new Promise((done) => this.#cuts.set(user, { left: count, done }));
  }

  cancelCut(user: string): void {
    this.#cuts.delete(user);
  }

  /** Counts a write, and says whether its tab is now to be cut off. */
  count(write: Write): boolean {
    this.writes.push(write);
    const cut = this.#cuts.get(write.user);
    if (!cut || --cut.left > 0) return false;
    this.#cuts.delete(write.user);
    cut.done();
    return true;
  }

  hop(deliver: () => void): void {
    if (this.delay > 0) setTimeout(deliver, this.delay);
    else deliver();
  }
}
