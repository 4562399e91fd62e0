// Runs jobs in a web worker, one at a time and in order. `worker.js` is the other end.

/**
 * @typedef {"query" | "optimise" | "readCharacter" | "checkPicture" | "odds" | "upgrades" | "plan" | "readiness"} Call A function of `src/bin/engine.rs`.
 * @typedef {object} Job
 * @property {Call} call
 * @property {unknown} request
 * @property {(result: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(partial: unknown) => void} [onProgress]
 */

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The jobs by id, oldest first. They wait here rather than in the worker, so that ending the worker loses none.
   * @type {Map<number, Job>}
   */
  #jobs = new Map();
  /** @type {number | undefined} */
  #runningId;
  #lastId = 0;

  /**
   * @param {Job} job
   * @returns {number} Its id.
   */
  add(job) {
    const id = ++this.#lastId;
    this.#jobs.set(id, job);
    this.#runNext();
    return id;
  }

  /**
   * Drops one job, which then never settles. A busy worker cannot be interrupted, so it is replaced.
   * @param {number} id
   */
  cancel(id) {
    this.#jobs.delete(id);
    if (id !== this.#runningId) return;
    this.#stopWorker();
    // The jobs behind it are often cancelled in the same turn, and then need not start.
    setTimeout(() => this.#runNext());
  }

  #runNext() {
    const [next] = this.#jobs;
    if (!next || this.#runningId !== undefined) return;
    const [id, { call, request }] = next;
    this.#runningId = id;
    try {
      (this.#worker ??= this.#startWorker()).postMessage({ call, request });
    } catch (error) {
      // The request holds something that cannot be copied, such as a function.
      this.#finish()?.reject(/** @type {Error} */ (error));
    }
  }

  #running = () => this.#jobs.get(this.#runningId ?? 0);

  /** Takes the running job off the list, and starts the next. */
  #finish() {
    const job = this.#running();
    this.#jobs.delete(this.#runningId ?? 0);
    this.#runningId = undefined;
    this.#runNext();
    return job;
  }

  #startWorker() {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { progress, result, error, isFatal } }) => {
      if (isFatal) this.#fail();
      else if (progress) this.#running()?.onProgress?.(progress);
      else if (error === undefined) this.#finish()?.resolve(result);
      else this.#finish()?.reject(new Error(error));
    };
    worker.onerror = () => this.#fail();
    return worker;
  }

  #stopWorker() {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
    this.#runningId = undefined;
  }

  /** The worker did not load, or has crashed. The next job gets a new one. */
  #fail() {
    const job = this.#running();
    this.#jobs.delete(this.#runningId ?? 0);
    this.#stopWorker();
    this.#runNext();
    job?.reject(new Error("{{start-worker-failed}}"));
  }
}

/** The page's queries have a worker of their own, so that they never wait for a script's call. */
const queries = new Engine();

/**
 * For `src/web/browser/worker.rs`.
 * @param {unknown} request
 * @param {(response: unknown) => void} onResponse It is given `undefined` if the worker fails.
 */
export const startQuery = (request, onResponse) =>
  queries.add({ call: "query", request, onProgress: onResponse, resolve: onResponse, reject: () => onResponse(undefined) });

/** @param {number} id */
export const cancelQuery = (id) => queries.cancel(id);
