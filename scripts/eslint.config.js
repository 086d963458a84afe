import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["scripts/**", "end2end/**"], languageOptions: { globals: globals.node } },
  { files: ["src/**", "end2end/**"], languageOptions: { globals: globals.browser } },
];
