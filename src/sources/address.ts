/** The text with any user name, password and query taken out of the URLs in it. */
export function redact(text: string): string {
  // The first alternative matches a login whose password holds a slash.
  const login = /:\/\/(?:[^\s/:[]*:(?!\d*\/)\S{0,2000}|[^\s/]*)@/g;
  return text.replace(login, "://").replace(/(:\/\/[^\s?]{0,2000})\?(?!ref=[^\s&]*(?:\s|$))[^\s"]*/g, "$1");
}

/** `user@host:path` as the `ssh://` URL that it stands for. Other text is returned as it is. */
export function withScheme(url: string): string {
  return url.includes("://") ? url : url.replace(/^((?:[^@/:]+@)?[^@/:]+):\/?/, "ssh://$1/");
}

/** Equal for the ssh, https and scp-like spellings of one Git repository. */
export function repositoryName(url: string): string {
  const name = hostAndPath(url);
  return name === url && !url.includes("/") ? url : name.toLowerCase();
}

/** The same, in the case in which it is written. */
export function hostAndPath(url: string): string {
  const parts = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?(\/.*)?$/i.exec(withScheme(url.trim()));
  if (!parts) return url;
  const [, host = "", path = ""] = parts;
  // Forges that serve ssh under another name, and Azure's and Bitbucket's different paths for the two protocols.
  const site = host.replace(/^(?:ssh|altssh|www)\./i, "");
  const folders = path
    .split("/")
    .filter((part, index) => part && part !== "_git" && !(index === 1 && /^(?:v3|scm)$/.test(part)));
  return [site, ...folders].join("/").replace(/\.git$/, "");
}
