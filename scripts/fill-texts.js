// Fills in the texts of the site's HTML and JavaScript files. Usage: node scripts/fill-texts.js SITE
// `{{id}}` stands for a text of `static/locales/en/static/`. A variable in one becomes `{name}`, for the script to replace.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const TEXTS = "static/locales/en/static";
const site = process.argv[2];

const bundle = new FluentBundle("en", { useIsolating: false });
for (const file of readdirSync(TEXTS)) bundle.addResource(new FluentResource(readFileSync(join(TEXTS, file), "utf8")));

/** Has every variable, as its name in braces. */
const variables = new Proxy({}, { get: (_, name) => `{${String(name)}}`, getOwnPropertyDescriptor: () => ({ configurable: true }) });

/** @param {string} id */
function text(id) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`${TEXTS} has no text ${id}`);
  const words = bundle.formatPattern(pattern, variables);
  if (/["`<\\\n]/.test(words)) throw new Error(`The text ${id} has a character that HTML or JavaScript would read as code`);
  return words;
}

for (const name of readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => /\.(html|js|webmanifest)$/.test(name))) {
  const path = join(site, name);
  writeFileSync(path, readFileSync(path, "utf8").replace(/\{\{([a-z]+(?:-\w+)+)\}\}/g, (_, id) => text(id)));
}
