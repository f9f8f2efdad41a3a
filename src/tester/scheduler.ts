import pLimit, { type LimitFunction } from 'p-limit';

/** Runs checks several at once, and those that cannot share the app one at a time, when no other is running. */
export class Scheduler {
  readonly #limit: LimitFunction;
  readonly #sharing = new Set<Promise<unknown>>();
  readonly #turns = pLimit(1);
  #exclusive: Promise<unknown> | undefined;

  constructor(concurrency: number) {
    this.#limit = pLimit(concurrency);
  }

  async shared<T>(work: () => Promise<T>): Promise<T> {
    while (this.#exclusive) await this.#exclusive;
    const running = this.#limit(work);
    const ended: Promise<unknown> = running.catch(() => {}).then(() => this.#sharing.delete(ended));
    this.#sharing.add(ended);
    return running;
  }

  alone<T>(work: () => Promise<T>): Promise<T> {
    return this.#turns(async () => {
      while (this.#sharing.size > 0) await Promise.all(this.#sharing);
      const running = work();
      this.#exclusive = running
        .catch(() => {})
        .then(() => {
          this.#exclusive = undefined;
        });
      await this.#exclusive;
      return running;
    });
  }
}
