// Runs jobs in a web worker, one at a time.

/**
 * @typedef {"search" | "analyse" | "optimise" | "readCharacter" | "odds" | "upgrades"} Call The first two are the page's own.
 * @typedef {{ call: Call, request: unknown }} Job
 * @typedef {{ resolve(result: any): void, reject(error: Error): void, onProgress?(report: string): void }} Waiter
 */

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Waiter>} */
  #waiters = new Map();
  #lastId = 0;

  /**
   * @param {Job} job
   * @param {Waiter["onProgress"]} [onProgress]
   * @returns {Promise<any>}
   */
  run(job, onProgress) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      (this.#worker ??= this.#start()).postMessage({ id, ...job });
      this.#waiters.set(id, { resolve, reject, onProgress });
    });
  }

  /** Drops the jobs that are running, which then never settle. A busy worker cannot listen, so it is replaced. */
  cancel() {
    if (this.#waiters.size === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiters.clear();
  }

  #start() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { id, progress, result, error, isFatal } }) => {
      const waiter = this.#waiters.get(id);
      if (isFatal) return this.#fail();
      if (progress) return waiter?.onProgress?.(progress);
      this.#waiters.delete(id);
      return error === undefined ? waiter?.resolve(result) : waiter?.reject(new Error(error));
    };
    worker.onerror = () => this.#fail();
    return worker;
  }

  #fail() {
    const error = new Error("The search could not run. Reload the page to try again; your work is kept.");
    this.#waiters.forEach((waiter) => waiter.reject(error));
    this.cancel();
  }
}
