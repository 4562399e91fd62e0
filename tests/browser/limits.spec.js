// Each limit that a request can reach, at its edge and just past it, in a process whose memory and time are capped.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const WASM_PAGES_IN_400_MB = 6100;
const MOST_SECONDS = 30;
const CHARACTER = readFileSync("tests/cases/characters/scouter.json", "utf8");

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const custom = (rest) => ({ game: "custom", formula: "input attack = 100\ndamage = attack", ...rest });
const table = (header, rows) => custom({ items: [header, ...rows].join("\n") });
const notes = (count) => many(count, (index) => `,note ${index}`).join("");

function withStats(count) {
  const names = many(count, (index) => `s${index}`);
  const formula = [...names.map((name) => `input ${name} = 1`), `damage = ${names.join(" * ")}`].join("\n");
  return { game: "custom", formula, items: `Slot,${names}\n1,${names.map(() => 1)}` };
}

/** Its definition counts as one use, and to name a result is an operation. */
function withUsesOfFiftyOperations(count) {
  const definition = `function f(n) = ${"sqrt(".repeat(49)}n${")".repeat(49)}`;
  const steps = many(count - 1, (index) => `v${index + 1} = f(v${index})`);
  return custom({ formula: [definition, "input v0 = 2", ...steps].join("\n") });
}

function withBonuses(count) {
  const tiers = {};
  for (let index = 0; index < count; index += 1) (tiers[1 + (index % 25)] ??= {})[`s${Math.floor(index / 25)}`] = 1;
  return { ...withStats(5), sets: { Set: tiers } };
}

const withWeapon = (weapon) => ({ game: "neopets", inputs: { weapon_1: weapon } });
const withOptions = (count) => custom(Object.fromEntries(many(count, (index) => ["abcdefg"[index], { attack: index }])));

/** `request` makes one with that many of the thing. */
const LIMITS = [
  { what: "bytes of a table", most: 10_000_000, said: "10 MB", call: "optimise", request: (count) => custom({ items: "Slot,attack\n1,1".padEnd(count) }) },
  { what: "items", most: 50_000, call: "optimise", request: (count) => table("Slot,attack", many(count, (index) => `${index % 8},${index}`)) },
  { what: "slots", most: 32, call: "optimise", request: (count) => table("Slot,attack", many(count, (index) => `${index + 1},1`)) },
  { what: "columns", most: 200, call: "optimise", request: (count) => table(`Slot,attack${notes(count - 1)}`, [`1,1${",a".repeat(count - 1)}`]) },
  { what: "rows of 200 cells", most: 25_000, said: "5,000,000", call: "optimise", request: (count) => table(`Slot,attack${notes(199)}`, [`1,1${",a".repeat(199)}`, ...many(count - 1, (index) => `1,${index}`)]) },
  { what: "builds to find", most: 100, call: "optimise", request: (top) => ({ ...table("Slot,attack", ["1,1"]), top }) },
  { what: "stats in a search", most: 64, call: "optimise", request: withStats },
  { what: "sets", most: 200, call: "optimise", request: (count) => ({ ...table("Slot,attack", ["1,1"]), sets: Object.fromEntries(many(count, (index) => [`Set ${index}`, { 2: { attack: 1 } }])) }) },
  { what: "characters of a formula", most: 50_000, call: "calculate", request: (count) => custom({ formula: "damage = 1".padEnd(count) }) },
  { what: "levels of nesting", most: 100, call: "calculate", request: (count) => custom({ formula: `damage = ${"(".repeat(count)}1${")".repeat(count)}` }) },
  { what: "uses of a function of 50 operations", most: 500, said: "25,000", call: "calculate", request: withUsesOfFiftyOperations },
  { what: "options", most: 6, said: "`g`", call: "compare", request: withOptions },
  { what: "bonuses of a set", most: 100, call: "optimise", request: withBonuses },
  { what: "characters in a field", most: 300, call: "calculate", request: (count) => withWeapon(": fire 1".padStart(count, "x")) },
  { what: "things that a weapon may do", most: 5, call: "calculate", request: (count) => withWeapon(many(count, (index) => `chance ${index === 0 ? 110 - 10 * count : 10}%; fire ${index + 1}`).join(" | ")) },
  { what: "ways of healing", most: 2, call: "calculate", request: (count) => withWeapon(["heals 5", "drains 5", "leeches 5"].slice(0, count).join("; ")) },
  { what: "uptimes", most: 4, said: "four", call: "calculate", request: (count) => ({ game: "new_world", inputs: { effects: many(count, () => ({ on: true, uptime_pct: 50 })) } }) },
  { what: "bytes of a character's files", most: 10_000_000, said: "10 MB", call: "readCharacter", request: (count) => ({ files: [CHARACTER + " ".repeat(count - Buffer.byteLength(CHARACTER))] }) },
  { what: "amounts in a change", most: 100, call: "compare", request: (count) => custom({ a: { attack: many(count, () => 1) }, b: { attack: 1 } }) },
  { what: "rows in a list", most: 200, call: "calculate", request: (count) => ({ game: "deepest_world", inputs: { skills: many(count, () => ({ skill_damage: 5 })) } }) },
  { what: "files of a character", most: 100, call: "readCharacter", request: (count) => ({ files: many(count, () => CHARACTER), character: 1 }) },
];

/** The call's error, or nothing if it answered. */
function refusal(call, request) {
  const program = `import { ${call} } from "${pathToFileURL(resolve("dist/breakeven.js"))}";
    import { json } from "node:stream/consumers";
    try { await ${call}(await json(process.stdin)); } catch (error) { process.stdout.write(String(error)); }`;
  const flags = ["--max-old-space-size=200", `--wasm-max-mem-pages=${WASM_PAGES_IN_400_MB}`, "--input-type=module"];
  return execFileSync(process.execPath, [...flags, "--eval", program], { input: JSON.stringify(request), encoding: "utf8", timeout: MOST_SECONDS * 1000 });
}

for (const { what, most, call, request, said = most.toLocaleString("en") } of LIMITS) {
  test(`there can be ${most} ${what}, and one more is refused`, () => {
    expect(refusal(call, request(most))).toBe("");
    expect(refusal(call, request(most + 1))).toContain(said);
  });
}
