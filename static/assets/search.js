// The page's one search. `src/web/browser/worker.rs` calls these.
import { Engine } from "./engine-client.js";

const engine = new Engine();

/**
 * Starts a search in place of any that is running. The job and its reports are JSON.
 * @param {string} job
 * @param {(report: string) => void} onReport
 * @param {(reason: string) => void} onFailure
 */
export function startSearch(job, onReport, onFailure) {
  engine.cancel();
  engine.run({ search: job }, onReport).then(onReport, (error) => onFailure(error.message));
}

export const cancelSearch = () => engine.cancel();
