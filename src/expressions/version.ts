import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";

/** A strict semantic version: Go's parser takes no `v` and no blanks. */
export const isVersion = (text: string) => /^\d\S*$/.test(text) && valid(text) !== null;

export const compareVersions = (a: string, b: string): number => compare(a, b);
