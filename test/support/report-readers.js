// Independent parsers for the report formats.
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { SaxesParser } from "saxes";

export const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** Forges leave code alone, and may act on anything else. */
export const withoutCode = (page) => page.replace(/<code[^>]*>[^<]*<\/code>/g, "");

const SARIF_SCHEMA = "../../node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json";
let validateSarif;

export function sarifProblems(log) {
  validateSarif ??= addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
    JSON.parse(readFileSync(new URL(SARIF_SCHEMA, import.meta.url), "utf8")),
  );
  return validateSarif(log) ? [] : validateSarif.errors;
}

/** Throws on anything that is not well formed. */
export function xmlElements(xml) {
  const found = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => found.push({ element: name, ...attributes }));
  parser.write(xml).close();
  return found;
}
