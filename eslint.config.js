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
  ["controllers"],
  ["rehearsal"],
  ["plan", "coverage", "data"],
  ["model"],
  ["hooks", "render"],
  ["sources"],
  ["cluster"],
  ["admission"],
  ["expressions"],
  ["discovery"],
  ["config", "git", "tools", "kube"],
  ["support"],
];

// Rules read the record of a rehearsal, and controllers get only what `ControllerContext` offers.
const ENGINE = ["rehearsal", "plan"];
const OUT_OF_BOUNDS = { report: [...ENGINE, "controllers"], rules: [...ENGINE, "controllers"], controllers: ENGINE };

const importsPointDownward = LAYERS.flatMap((layer, index) =>
  layer.flatMap((part) => {
    const forbidden = [...LAYERS.slice(0, index).flat(), ...(OUT_OF_BOUNDS[part] ?? [])];
    const forbid = (prefix) => {
      const regex = `^${prefix}(${forbidden.join("|")})(/|\\.js$)`;
      const message = "Imports point downward; see docs/architecture.md.";
      return { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] };
    };
    if (forbidden.length === 0) return [];
    return [
      { files: [`src/${part}.ts`], rules: forbid("\\./") },
      ...[1, 2, 3, 4].map((depth) => ({
        files: [`src/${part}/${"*/".repeat(depth - 1)}*.ts`],
        rules: forbid("\\.\\./".repeat(depth)),
      })),
    ];
  }),
);

const FLUX_KIND = "/kustomization|helm_?release|resource_?set|flux_?instance|fluxcd|^isUnit$/i";
const engineNamesNoFluxKind = {
  files: ENGINE.map((part) => `src/${part}/**/*.ts`),
  rules: {
    "no-restricted-syntax": [
      "error",
      {
        selector: `Identifier[name=${FLUX_KIND}], Literal[value=${FLUX_KIND}], TemplateElement[value.raw=${FLUX_KIND}]`,
        message: "Only controllers/ knows the kinds of Flux; ask the Controller interface.",
      },
    ],
  },
};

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
  importsPointDownward,
  engineNamesNoFluxKind,
);
