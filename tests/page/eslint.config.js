import js from "@eslint/js";

// The page's scripts share one scope. TypeScript checks the names that cross between them.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-undef": "off" } },
  { files: ["src/**/*.js"], languageOptions: { sourceType: "script" } },
];
