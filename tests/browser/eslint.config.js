import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["book/**/*.js", "crates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["crates/**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
