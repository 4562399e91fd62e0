// The page's one job in a worker. `src/web/browser/worker.rs` calls these.
import { Engine } from "./engine-client.js";

const engine = new Engine();

/**
 * Starts a search or an analysis in place of any that is running. The job and its reports are JSON.
 * @param {"search" | "analyse"} call
 * @param {string} request
 * @param {(report: string) => void} onReport
 * @param {(reason: string) => void} onFailure
 */
export function startJob(call, request, onReport, onFailure) {
  engine.cancel();
  engine.run({ call, request }, onReport).then((last) => last && onReport(last), (error) => onFailure(error.message));
}

export const cancelJob = () => engine.cancel();
