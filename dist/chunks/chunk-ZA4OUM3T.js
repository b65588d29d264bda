import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/expressions/lazy.ts
var NotLoaded = class extends Error {
  constructor(loading) {
    super("A lazy module was used outside withLazyModules.");
    this.loading = loading;
  }
  loading;
};
function lazy(load) {
  let module;
  let loading;
  return () => {
    if (!module) throw new NotLoaded(loading ??= load().then((loaded) => module = loaded));
    return module;
  };
}
async function withLazyModules(compute) {
  for (; ; ) {
    try {
      return compute();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.loading;
    }
  }
}

export {
  lazy,
  withLazyModules
};
