// The page's words, read from the same Fluent files that the page is built from.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readFileSync, readdirSync } from "node:fs";

const FOLDER = "static/locales/en";
/** Stands for an argument that a test leaves open. */
const ANYTHING = "\uE000";

const functions = {
  INLINE: ([text]) => String(text).replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase()),
  CAPITAL: ([text]) => String(text).replace(/^./, (letter) => letter.toUpperCase()),
  SHORT: ([text]) => text,
};
const bundle = new FluentBundle("en", { useIsolating: false, functions });
for (const file of readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".ftl"))) {
  bundle.addResource(new FluentResource(readFileSync(`${FOLDER}/${file}`, "utf8")));
}

/** The text of that id. It throws if there is none, or if an argument is missing. */
export function words(id, values = {}) {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`${FOLDER} has no text ${id}`);
  return bundle.formatPattern(pattern, values);
}

/** A pattern that finds the text of that id, with anything in place of the arguments that are not given. */
export function wordsLike(id, values = {}) {
  const open = new Proxy(values, {
    get: (given, name) => given[name] ?? ANYTHING,
    getOwnPropertyDescriptor: () => ({ configurable: true }),
  });
  const literal = words(id, open).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(literal.replaceAll(ANYTHING, ".+").replace(/\s/g, "\\s"));
}
