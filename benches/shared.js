// What the benchmarks' pages share: timing, typing, and the front page's map in plain JavaScript for the peers.

/**
 * The median of `count` runs after a few to warm up, in milliseconds.
 * @param {(run: number) => unknown} work
 */
export async function median(work, count = 30, warmUps = 5) {
  const times = [];
  for (let run = 0; run < count + warmUps; run++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.slice(warmUps).sort((a, b) => a - b)[Math.floor(count / 2)];
}

/** @typedef {(x: number, y: number) => number} Formula */

/**
 * The gain of 9% attack less that of 30% boss damage, in percent, over the front page's axes scaled to run from 0 to 1.
 * @returns {Formula}
 */
export function lead(shift = 0) {
  /** @type {Formula} */
  const damage = (boss, attack) => (200 + boss) * (100 + attack);
  return (across, up) => {
    const [boss, attack] = [across * 600, up * 150];
    return ((damage(boss, attack + 9) - damage(boss + 30 + shift, attack)) / damage(boss, attack)) * 100;
  };
}

/**
 * Rows from the bottom up.
 * @param {Formula} formula
 */
export function sample(formula, side = 200) {
  const values = new Float64Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) values[row * side + column] = formula(column / (side - 1), row / (side - 1));
  }
  return values;
}

/**
 * @param {string} name
 * @param {number} value
 */
export function type(name, value) {
  const input = /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
  input.value = String(value);
  input.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

/** Longer than the page waits before it saves. */
const QUIET_MS = 400;

/**
 * Does something, and waits until the page has no answer pending and has stopped changing. Gives the milliseconds until its
 * last change.
 * @param {() => void} act
 * @returns {Promise<number>}
 */
export async function untilIdle(act) {
  const start = performance.now();
  let changed = start;
  const observer = new MutationObserver(() => (changed = performance.now()));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  act();
  const isPending = () => document.querySelector("[aria-busy], progress") !== null;
  do await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  while (performance.now() - changed < QUIET_MS / 2 || isPending());
  observer.disconnect();
  return changed - start;
}
