export interface FieldPath {
  /** A glob over the kinds for which the path holds. */
  kind?: string;
  /** Globs over keys, and over the indexes and names of list items. `**` stands for any number of steps. */
  steps: string[];
}

export const FIELD_PATH_HINT =
  'a field path such as spec.replicas, Deployment:**.image or metadata.labels["example.org/team"]';

const STEP = /(?:^|\.)([^.[\]"'\s]+)|\.?\[(?:"([^"]+)"|'([^']+)'|([^[\]"']+))\]/gy;

/** Undefined for a text that is no path. */
export function parseFieldPath(typed: string): FieldPath | undefined {
  const [, kind, path = ""] = /^(?:([\w*?{},]+):)?(.*)$/s.exec(typed) ?? [];
  const matches = [...path.matchAll(STEP)];
  if (path === "" || matches.map(([text]) => text).join("") !== path) return undefined;
  return { kind, steps: matches.map((match) => match[1] ?? match[2] ?? match[3] ?? match[4] ?? "") };
}
