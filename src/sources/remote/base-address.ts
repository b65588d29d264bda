import { treePath } from "../../git/file-tree.js";
import { broken } from "../failure.js";

export interface GitBase {
  url: string;
  ref?: string;
  path: string;
  /** The entry says where the repository's name ends, or names a ref. */
  explicit: boolean;
}

/** Splits a remote entry of a kustomization into repository, ref and folder, as kustomize does. */
export function parseGitBase(entry: string): GitBase {
  const [, address = "", query] = /^(?:git::)?([^?]*)(?:\?(.*))?$/is.exec(entry) ?? [];
  const parameters = new URLSearchParams(query);
  const ref = parameters.get("ref") || parameters.get("version") || undefined;
  const spelled = address
    .replace(/^(?:https:\/\/)?github\.com[:/](?!\d+\/)/i, "https://github.com/")
    .replace(/^(?:ssh:\/\/)?([^@/]+@github\.com)[:/](?!\d+\/)/i, "$1:");
  const [, host = "", rest = ""] = /^([a-z]+:\/\/[^/]*\/|[^/:]+[:/])(.*)$/is.exec(spelled) ?? [];

  const marked = [/^(.*?_git\/[^/]+)(.*)$/s, /^(.+?)\/\/(.*)$/s, /^(.+?\.git)(\/.*|)$/s]
    .map((form) => form.exec(rest))
    .find((match) => match !== null);
  const [, repository, folder = ""] = marked ?? /^([^/]+(?:\/[^/]+)?)(.*)$/s.exec(rest) ?? [];
  if (repository === undefined) throw broken("it names no repository");
  const path = treePath(folder.replace(/^\/+/, ""));
  if (path === undefined) throw broken("its path leaves the repository");
  return { url: host + repository, ref, path, explicit: marked !== undefined || ref !== undefined };
}
