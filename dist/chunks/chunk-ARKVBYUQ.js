import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/report/formats.ts
var FORMATTERS = {
  text: async () => (await import("./text-RMSFHN3L.js")).formatText,
  json: async () => (await import("./inert-json-JIOGHHRO.js")).inertJson,
  markdown: async () => {
    const { formatMarkdown } = await import("./markdown-FK5NRGHT.js");
    return (report) => formatMarkdown(report);
  },
  github: async () => (await import("./github-VDGJL4GJ.js")).formatGithub,
  gitlab: async () => (await import("./gitlab-X4CGVTCK.js")).formatGitlab,
  sarif: async () => (await import("./sarif-WTBHMOOG.js")).formatSarif,
  junit: async () => (await import("./junit-JMH7QJZ6.js")).formatJunit
};
var FORMATS = Object.keys(FORMATTERS);
async function formatReport(format, report, options = {}) {
  const formatter = await FORMATTERS[format]();
  return formatter(report, options);
}
function parseOutput(typed) {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known) => known === name);
  return format && file ? { format, file } : void 0;
}

export {
  FORMATS,
  formatReport,
  parseOutput
};
