const POINTER = /^version https:\/\/(?:git-lfs|hawser)\.github\.com\/spec\/v1\r?\n/;

/** Completes a sentence about a file. */
export const LFS_POINTER =
  "is a Git LFS pointer, and Flux does not fetch what it points to; commit the file without LFS";

export function isLfsPointer(content: string | Uint8Array): boolean {
  return POINTER.test(typeof content === "string" ? content : String.fromCharCode(...content.subarray(0, 64)));
}
