// Evaluation is synchronous and has no effects. So when it reaches a language that is not loaded yet,
// it stops, waits for the import and starts again.

class NotLoaded extends Error {
  constructor(readonly loading: Promise<unknown>) {
    super("A lazy module was used outside withLazyModules.");
  }
}

export function lazy<T extends object>(load: () => Promise<T>): () => T {
  let module: T | undefined;
  let loading: Promise<unknown> | undefined;
  return () => {
    if (!module) throw new NotLoaded((loading ??= load().then((loaded) => (module = loaded))));
    return module;
  };
}

export async function withLazyModules<T>(compute: () => T): Promise<T> {
  for (;;) {
    try {
      return compute();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.loading;
    }
  }
}
