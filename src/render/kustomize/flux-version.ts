/** A version without a patch number stands for the newest patch of its minor version. */
export function isAtLeast(version: string, [major, minor, patch]: readonly [number, number, number]): boolean {
  const [ownMajor = 0, ownMinor = Infinity, ownPatch = Infinity] = version.match(/\d+/g)?.map(Number) ?? [];
  return (ownMajor - major || ownMinor - minor || ownPatch - patch) >= 0;
}
