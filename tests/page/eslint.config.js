import js from "@eslint/js";

export default [
  js.configs.recommended,
  // TypeScript checks the page's names, and knows the browser's.
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-undef": "off" } },
  { files: ["**/*.mjs"], rules: { "max-len": ["error", 120] } },
];
