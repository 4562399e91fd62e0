// Compares what was read from a picture with its right values.

/**
 * @typedef {object} Reading
 * @property {string | null} kind Null for a picture that holds no panel, or that was refused.
 * @property {Record<string, unknown>} values
 */

/** @typedef {{ right: number, missed: string[], wrong: string[] }} Score */

/** Values that a label lists in full, so that anything more in the reading is false. Other unlabelled values are not counted. */
const COMPLETE = ["flame", "stats", "potential", "bonus_potential", "before", "after", "stars", "tier", "bonus_tier"];

/**
 * Gives each single value by its path, such as `flame.str` or `potential.0`. A potential's line is one value.
 * @param {Reading["values"]} values
 * @returns {Map<string, string>}
 */
function flatten(values) {
  const entries = Object.entries(values).flatMap(([key, value]) =>
    value && typeof value === "object" ? Object.entries(value).map(([part, inner]) => [`${key}.${part}`, inner]) : [[key, value]],
  );
  return new Map(entries.filter(([, value]) => value !== null).map(([path, value]) => [String(path), JSON.stringify(value)]));
}

/**
 * A picture that is taken for another kind of panel has every value missed, and every value that was given is wrong.
 * @param {Reading} expected
 * @param {Reading} actual
 * @returns {Score}
 */
export function compare(expected, actual) {
  const [wanted, given] = [flatten(expected.values), flatten(actual.values)];
  if (actual.kind !== expected.kind) {
    const wrong = [...given].map(([path, value]) => `${path} is ${value}, in a false ${actual.kind}`);
    return { right: 0, missed: [...wanted.keys()], wrong };
  }
  /** @type {Score} */
  const score = { right: 0, missed: [...wanted.keys()].filter((path) => !given.has(path)), wrong: [] };
  for (const [path, value] of given) {
    if (wanted.get(path) === value) score.right++;
    else if (wanted.has(path)) score.wrong.push(`${path} is ${value}, not ${wanted.get(path)}`);
    else if (COMPLETE.includes(path.split(".")[0])) score.wrong.push(`${path} is ${value}, and should not be there`);
  }
  return score;
}

/**
 * Counts the labelled values of a picture.
 * @param {Reading} expected
 */
export const countValues = (expected) => flatten(expected.values).size;
