import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["benches/**", "scripts/**", "tests/**"], languageOptions: { globals: globals.node } },
];
