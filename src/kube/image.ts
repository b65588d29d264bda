export interface ImageRef {
  /** Absent where the name leaves it to the runtime, which takes Docker Hub. */
  registry?: string;
  repository: string;
  tag?: string;
  digest?: string;
}

const REFERENCE = /^([\w.:/-]+?)(?::(\w[\w.-]{0,127}))?(?:@(sha(?:256|512):[\da-f]+))?$/;

/** Undefined for a text that is no image reference. */
export function parseImage(text: string): ImageRef | undefined {
  const [, name, tag, digest] = (text.length < 1000 ? REFERENCE.exec(text) : undefined) ?? [];
  const [first = "", ...rest] = name?.split("/") ?? [];
  const hasRegistry = rest.length > 0 && (first === "localhost" || /[.:]/.test(first));
  const parts = hasRegistry ? rest : [first, ...rest];
  if (!parts.every((part) => /^[a-z\d][a-z\d._-]*$/.test(part))) return undefined;
  return { registry: hasRegistry ? first : undefined, repository: parts.join("/"), tag, digest };
}
