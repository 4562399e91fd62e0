// What the benchmarks' pages share: timing, and each game's first preset in plain JavaScript for the peers.

/**
 * The median of `count` runs after a few to warm up, in milliseconds. A run that has something to set up first
 * starts the clock again when it is ready.
 * @param {(run: number, restart: () => void) => unknown} work
 */
export async function median(work, count = 30, warmUps = 5) {
  const times = [];
  for (let run = 0; run < count + warmUps; run++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    let start = performance.now();
    await work(run, () => (start = performance.now()));
    times.push(performance.now() - start);
  }
  return times.slice(warmUps).sort((a, b) => a - b)[Math.floor(count / 2)];
}

/** @typedef {(x: number, y: number) => number} Formula */

const BOOSTS = [[8, 0.75], [13, 1], [20, 1.25], [35, 1.5], [55, 2], [85, 2.5], [125, 3], [200, 4.5], [250, 5.5], [300, 6.5], [350, 7.5], [400, 8.5], [450, 9.75], [500, 11], [550, 12], [600, 13], [650, 14], [700, 15], [750, 16]];
const boost = (/** @type {number} */ stat) => BOOSTS.findLast(([from]) => stat >= from)?.[1] ?? 0.5;

/**
 * The factors that depend on the axes, the axes' ends, and what A and B add along them. The peers are spared the
 * factors that cancel out, New World's uptime cases, and Neopets' random icons.
 * @type {Record<string, [Formula, number, number, number, number]>}
 */
const PRESETS = {
  maplestory: [(x, y) => (200 + x) * (100 + y), 600, 150, 30, 9],
  blade_and_soul: [(x, y) => 1 + ((0.9698979 * x) / (x + 1124.069)) * (0.25 + (2.908 * y) / (y + 2102.36)), 3000, 3000, 100, 60],
  new_world: [(x, y) => (100 + Math.min(x, 50)) * (110 + 0.3925 * (30 + y)), 60, 100, 5, 12],
  neopets: [(x, y) => 27 * boost(x + 100) + Math.max(0, 10.5 * boost(x + 100) - 3 * boost(y + 100)), 300, 300, 25, -50],
  deepest_world: [(x, y) => Math.sqrt(x * y), 1800, 400, 90, 20],
  custom: [(x, y) => x * (1 + Math.min(y, 100) / 200), 1000, 100, 50, 5],
};

export const GAMES = Object.keys(PRESETS);

/**
 * B's gain less A's in percent, with both axes running from 0 to 1.
 * @param {string} game
 * @returns {Formula}
 */
export function lead(game, shift = 0) {
  const [formula, width, height, a, b] = PRESETS[game];
  return (across, up) => {
    const [x, y] = [across * width, up * height];
    return ((formula(x, y + b) - formula(x + a + shift, y)) / formula(x, y)) * 100;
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
export function type(name, value, beforeEvent = () => {}) {
  const input = /** @type {HTMLInputElement} */ (document.getElementsByName(name)[0]);
  input.value = String(value);
  beforeEvent();
  input.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

/**
 * Types into a field, and waits until the map is repainted, its pixels are there and the page is laid out.
 * @param {string} name
 * @param {number} value
 */
export async function edit(name, value, beforeEvent = () => {}) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const painted = new Promise((resolve) => new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(canvas, { attributeFilter: ["data-paints"] }));
  type(name, value, beforeEvent);
  await painted;
  return [canvas.getContext("2d")?.getImageData(0, 0, 1, 1), document.body.offsetHeight];
}
