/** Whether a Flux version is this one or a later one. A version without a patch number is the newest of its line. */
export function fluxIsAtLeast(version: string, minor: number, patch = 0): boolean {
  const [major = 2, ownMinor = Infinity, ownPatch = Infinity] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major !== 2) return major > 2;
  return ownMinor === minor ? ownPatch >= patch : ownMinor > minor;
}
