import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/kube/user.ts
function serviceAccountUser(namespace, name) {
  return {
    username: `system:serviceaccount:${namespace}:${name}`,
    groups: ["system:serviceaccounts", `system:serviceaccounts:${namespace}`, "system:authenticated"]
  };
}

export {
  serviceAccountUser
};
