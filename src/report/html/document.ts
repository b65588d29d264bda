// The frame of the page: one file that may load nothing, and run only its own script.
import { createHash } from "node:crypto";
import script from "inline:./browser/main.ts";
import style from "inline:./browser/page.css";
import { type Content, element, tag } from "./markup.js";
import type { Section } from "./parts.js";

export interface Page {
  verdict: string;
  tone: "error" | "warning" | "good" | "plain";
  /** The line under the verdict. */
  facts: Content;
  summary?: Content;
  sections: Section[];
}

const SIGNS = { error: "✕", warning: "!", good: "✓", plain: "±" };

const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(script)}`,
  `style-src ${hashOf(style)}`,
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

export function printPage({ verdict, tone, facts, summary, sections: all }: Page): string {
  const sections = all.filter(({ count }) => count > 0);
  const head = tag(
    "head",
    element("meta", { charset: "utf-8" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { name: "referrer", content: "no-referrer" }),
    tag("title", `prunecheck: ${verdict}`),
    tag("style", { source: style }),
  );
  const bar = tag(
    "nav",
    element("a.brand", { href: "#top" }, "prunecheck"),
    sections.map(({ id, title, count }) => element("a", { href: `#${id}` }, title, " ", tag("span.count", `${count}`))),
    element("button.scripted", { type: "button", id: "theme", "aria-label": "Switch between light and dark" }, "◐"),
  );
  const main = tag(
    "main",
    element(
      "header",
      { "data-tone": tone },
      tag("h1", element("span.sign", { "aria-hidden": "true" }, SIGNS[tone]), tag("span", verdict)),
      tag("p.facts", facts),
      summary,
    ),
    sections.map(({ id, title, content }) => element("section", { id }, tag("h2", title), content)),
  );
  const body = tag("body", bar, main, tag("script", { source: script }));
  return `<!doctype html>\n${element("html", { lang: "en" }, head, body).source}\n`;
}
