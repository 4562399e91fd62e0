// Runs SCIP, the peer of the search and of the plan.
import { execFileSync } from "node:child_process";

/**
 * @param {string} model
 * @param {object} request
 * @param {number} best Ours, which it must agree with.
 * @returns {{ ms: number, proven: boolean }}
 */
export function scip(model, request, best) {
  const input = JSON.stringify(request);
  const result = JSON.parse(execFileSync(process.env.PYTHON ?? "python3", ["benches/scip.py", model], { input, encoding: "utf8" }));
  if (result.proven && Math.abs(result.value / best - 1) > 1e-4) throw new Error(`SCIP found ${result.value}, and we ${best}`);
  return result;
}
