import { openSides } from "../../src/git/sides.ts";

/** A snapshot as `{path: text}`. */
export async function contents({ tree }) {
  const read = async ({ path, type }) => [path, type === "file" ? await tree.readText(path) : `(${type})`];
  return Object.fromEntries(await Promise.all(tree.walk().map(read)));
}

export async function sidesOf(options) {
  const { base, head, repository } = await openSides(options);
  const sides = { base: await contents(base), head: await contents(head) };
  repository?.close();
  return sides;
}
