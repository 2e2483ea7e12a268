import js from "@eslint/js";

export default [
  { ignores: ["build/", "**/guimut.out/"] },
  js.configs.recommended,
  // tsc knows the names of the browser, of Node, and of the page's other scripts.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["lib/**/*.js"], languageOptions: { sourceType: "script" } },
];
