import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// just-bash ships as a bundle itself, so the build does not see these.
const INSIDE_JUST_BASH = ["file-type", "ieee754"];

// jq-wasm holds these as compiled code, but ships only its own licence.
const INSIDE_JQ_WASM = `===== jq (MIT), compiled into jq-wasm =====

Copyright (C) 2012 Stephen Dolan, under the same terms as jq-wasm. It includes David M. Gay's dtoa, copyright Lucent
Technologies, and decNumber, copyright International Business Machines Corporation (ICU licence).
The full notices are at https://github.com/jqlang/jq/blob/master/COPYING.

===== Oniguruma (BSD-2-Clause), compiled into jq-wasm =====

Copyright (c) K.Kosako. The full notice is at https://github.com/kkos/oniguruma/blob/master/COPYING.`;

/** The name, version and licence text of every package that has code in the bundle. */
export function licenceNotices(root, { outputs }) {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  for (const name of INSIDE_JUST_BASH) folders.add(`node_modules/${name}`);
  const notices = new Set([...folders].map((folder) => noticeOf(join(root, folder))));
  return `This folder bundles the packages below.\n\n${[...[...notices].sort(), INSIDE_JQ_WASM].join("\n\n")}\n`;
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  return [`===== ${name} ${version} (${license}) =====`, ...texts].join("\n\n");
}
