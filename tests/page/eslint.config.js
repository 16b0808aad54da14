import js from "@eslint/js";

// TypeScript checks the page's names, and knows the browser's.
export default [js.configs.recommended, { rules: { eqeqeq: "error", "prefer-const": "error", "no-undef": "off" } }];
