import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Repository
} from "./chunk-LOVOGVWH.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/forges/refs.ts
async function refsOf(forge, { cwd, offline }) {
  const repository = await Repository.open(cwd, { offline });
  try {
    return await forge.refs(repository);
  } finally {
    repository.close();
  }
}
function commitOrNothing(id) {
  return id && !/^0+$/.test(id) ? id : void 0;
}
function attempt(work) {
  return work.catch((error) => {
    if (error instanceof CheckError) return error;
    throw error;
  });
}
async function exactPair(repository, base, head, advice) {
  const found = await attempt(repository.resolve(base));
  if (found instanceof CheckError) throw new CheckError(`${found.reason}
${advice}`);
  return { base: found, head, exactBase: true };
}
async function pushRefs(repository, push, { warn }) {
  const { after: head, branch, defaultBranch } = push;
  const before = commitOrNothing(push.before);
  const isDefault = defaultBranch === void 0 || branch === defaultBranch;
  if (before && branch !== void 0 && (isDefault || push.isProtected)) {
    const base2 = await attempt(repository.resolve(before));
    if (!(base2 instanceof CheckError)) return { base: base2, head, exactBase: true };
    const [parent = head] = await repository.parents(head);
    warn(`Only the last commit of the push is checked: ${base2.reason}`);
    return { base: parent, head, exactBase: true };
  }
  const base = defaultBranch === void 0 ? await repository.defaultBranch() : `origin/${defaultBranch}`;
  return { base, head, exactBase: false };
}

export {
  refsOf,
  commitOrNothing,
  attempt,
  exactPair,
  pushRefs
};
