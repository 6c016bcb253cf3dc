// The compiler's check over JSDoc finds unknown names, so `no-undef` is left to it.
const rules = [
  "array-callback-return", "eqeqeq", "no-const-assign", "no-dupe-keys", "no-duplicate-imports", "no-empty", "no-eval",
  "no-fallthrough", "no-implied-eval", "no-new-func", "no-self-compare", "no-shadow", "no-unreachable",
  "no-unused-expressions", "no-unused-vars", "no-useless-escape", "no-var", "object-shorthand", "prefer-const",
];

export default [
  { ignores: ["build*/"] },
  { rules: Object.fromEntries(rules.map((rule) => [rule, "error"])) },
];
