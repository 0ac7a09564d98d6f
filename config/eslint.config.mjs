// Lints the scripts of the HTML report. .ci/lint runs it.
const BROWSER = [
  "addEventListener", "atob", "Blob", "clearTimeout", "DecompressionStream", "document", "getComputedStyle", "history",
  "IntersectionObserver", "localStorage", "location", "matchMedia", "ResizeObserver", "setTimeout", "URLSearchParams",
];
const RULES = [
  "eqeqeq", "no-const-assign", "no-dupe-class-members", "no-dupe-keys", "no-duplicate-imports", "no-eval",
  "no-fallthrough", "no-implied-eval", "no-new-func", "no-redeclare", "no-self-compare", "no-shadow", "no-undef",
  "no-unreachable", "no-unsafe-optional-chaining", "no-unused-vars", "no-useless-escape", "no-var", "prefer-const",
  "semi", "use-isnan",
];

export default [
  {
    languageOptions: {
      ecmaVersion: 2023,
      sourceType: "module",
      globals: Object.fromEntries([...BROWSER, "uPlot"].map((name) => [name, "readonly"])),
    },
    rules: {
      ...Object.fromEntries(RULES.map((rule) => [rule, "error"])),
      "no-shadow": ["error", { allow: ["_"] }],
      complexity: ["error", 20],
      "max-len": ["error", 140],
      "max-lines": ["error", 200],
      // Text from the input must never be read as markup.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
];
