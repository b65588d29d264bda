import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/render/sources/address.ts
function redact(text) {
  const login = /:\/\/(?:[^\s/:[]*:(?!\d*\/)\S{0,2000}|[^\s/]*)@/g;
  return text.replace(login, "://").replace(/(:\/\/[^\s?]{0,2000})\?(?!ref=[^\s&]*(?:\s|$))[^\s"]*/g, "$1");
}
function withScheme(url) {
  return url.includes("://") ? url : url.replace(/^((?:[^@/:]+@)?[^@/:]+):\/?/, "ssh://$1/");
}
function repositoryName(url) {
  const parts = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?(\/.*)?$/i.exec(withScheme(url.trim()));
  if (!parts) return url;
  const [, host = "", path = ""] = parts;
  const site = host.replace(/^(?:ssh|altssh|www)\./i, "");
  const folders = path.split("/").filter((part, index) => part && part !== "_git" && !(index === 1 && /^(?:v3|scm)$/.test(part)));
  return [site, ...folders].join("/").replace(/\.git$/, "").toLowerCase();
}

export {
  redact,
  withScheme,
  repositoryName
};
