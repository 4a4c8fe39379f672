import js from "@eslint/js";
import parser from "@typescript-eslint/parser";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import oldBrowsers from "./.lint/old-browsers.js";

const FOR_ANY_BROWSER = "service/web/static/js/faults.js";
const NEWER_SYNTAX = [
  "class-static-block",
  "private-in",
  "regexp-d-flag",
  "regexp-lookbehind-assertions",
  "regexp-modifiers",
  "regexp-v-flag",
  "top-level-await",
];
const NEWER_SELECTOR = String(/:(is|where|has)\(|:not\([^)]*,|:focus-visible|:modal/);
const UNJOINABLE = [
  "ImportExpression, ImportDefaultSpecifier, ImportNamespaceSpecifier",
  "ExportAllDeclaration, ExportDefaultDeclaration, ExportSpecifier",
  "ExportNamedDeclaration > VariableDeclaration[declarations.length>1]",
  "ExportNamedDeclaration > VariableDeclaration > VariableDeclarator[id.type!='Identifier']",
];

export default [
  js.configs.recommended,
  {
    files: ["service/web/static/js/**/*.js"],
    ignores: [FOR_ANY_BROWSER],
    languageOptions: { globals: globals.browser, parser, parserOptions: { project: true } },
    plugins: { "es-x": esx, caishen: { rules: { "old-browsers": oldBrowsers } } },
    rules: {
      "caishen/old-browsers": "error",
      ...Object.fromEntries(NEWER_SYNTAX.map((name) => [`es-x/no-${name}`, "error"])),
      "no-irregular-whitespace": ["error", { skipTemplates: true }], // Chinese has a wide space
      eqeqeq: "error",
      // A forgotten variable of one of these names would silently be the window's.
      "no-restricted-globals": ["error", "close", "event", "length", "name", "open", "status"],
      "no-restricted-syntax": [
        "error",
        ...["Literal[value=SELECTOR]", "TemplateElement[value.raw=SELECTOR]"].map((node) => ({
          selector: node.replace("SELECTOR", NEWER_SELECTOR),
          message: "Old phones throw at this selector.",
        })),
        ...UNJOINABLE.map((selector) => ({
          selector,
          message: "service/web/joining.py reads only named imports, and exported declarations.",
        })),
      ],
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "prefer-const": ["error", { destructuring: "all", ignoreReadBeforeAssign: true }],
    },
  },
  {
    files: [FOR_ANY_BROWSER],
    languageOptions: { globals: globals.browser, ecmaVersion: 5, sourceType: "script" },
  },
];
