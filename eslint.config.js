import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

// A part of src/ may import from its own row and from the rows below it.
const LAYERS = [
  ["cli", "action", "index"],
  ["forges"],
  ["check", "fix", "pipeline"],
  ["report"],
  ["rules", "changelog", "diff"],
  ["rehearsal", "coverage"],
  ["hooks", "render"],
  ["cluster"],
  ["admission"],
  ["config", "git", "tools", "kube"],
  ["support"],
];

const importsPointDownward = LAYERS.slice(1).map((layer, index) => {
  const above = LAYERS.slice(0, index + 1).flat();
  const forbid = (prefix) => ({
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^${prefix}(${above.join("|")})(/|\\.js$)`,
            message: "Imports point downward; see docs/architecture.md.",
          },
        ],
      },
    ],
  });
  return [
    { files: layer.map((part) => `src/${part}.ts`), rules: forbid("\\./") },
    ...[1, 2, 3].map((depth) => ({
      files: layer.map((part) => `src/${part}/${"*/".repeat(depth - 1)}*.ts`),
      rules: forbid("\\.\\./".repeat(depth)),
    })),
  ];
});

export default defineConfig(
  { ignores: ["dist/"] },
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, "readonly"])),
    },
  },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true, allowBoolean: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  importsPointDownward.flat(),
);
