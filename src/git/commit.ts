// The library's public types include this file, so it imports nothing.

export interface Commit {
  id: string;
  /** Empty where a shallow clone is cut. */
  parents: string[];
  message: string;
}
