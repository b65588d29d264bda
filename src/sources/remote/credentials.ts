// The logins that the user's helm and docker already have. A file that is missing or unreadable holds none.
import { readFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { parseYaml } from "../../kube/yaml.js";
import { fieldsAt, listAt, textAt } from "../../support/data.js";
import { basicAuthorization } from "../../support/http.js";
import { MAX_SILENCE_MS } from "../../support/limits.js";
import { runProcess } from "../../support/process.js";
import { decodeText } from "../../support/text.js";

const DOCKER_HUB_KEY = "https://index.docker.io/v1/";
export const DOCKER_HUB = "registry-1.docker.io";

function helmFile(...path: string[]): string {
  const { HELM_CONFIG_HOME, XDG_CONFIG_HOME, APPDATA = "" } = process.env;
  const homes: Partial<Record<string, string>> = { darwin: join(homedir(), "Library", "Preferences"), win32: APPDATA };
  const home = XDG_CONFIG_HOME || (homes[process.platform] ?? join(homedir(), ".config"));
  return join(HELM_CONFIG_HOME || join(home, "helm"), ...path);
}

const readSettings = (file: string): Promise<unknown> =>
  readFile(file)
    .then((bytes) => parseYaml(decodeText(bytes), file))
    .catch(() => undefined);

/** The Authorization header from `helm repo add` for an address: same scheme, host and port, nearest path first. */
export async function helmLogins(): Promise<(url: URL) => string | undefined> {
  const settings = await readSettings(process.env.HELM_REPOSITORY_CONFIG || helmFile("repositories.yaml"));
  const logins = listAt(settings, "repositories").flatMap((entry) => {
    const [address = "", user, password = ""] = ["url", "username", "password"].map((field) => textAt(entry, field));
    if (user === undefined || !URL.canParse(address)) return [];
    const { origin, pathname } = new URL(address);
    return [{ origin, folder: pathname.replace(/\/?$/, "/"), header: basicAuthorization(user, password) }];
  });
  logins.sort((a, b) => b.folder.length - a.folder.length);
  return ({ origin, pathname }) => {
    const own = logins.filter((login) => login.origin === origin);
    return (own.find(({ folder }) => pathname.startsWith(folder)) ?? own[0])?.header;
  };
}

export interface RegistryLogin {
  /** The Authorization header for a name and a password. */
  basic?: string;
  /** No password: a token service exchanges it for access. */
  identityToken?: string;
}

/** What `helm registry login` or `docker login` has stored for a host. */
export async function registryLogin(host: string): Promise<RegistryLogin | undefined> {
  const { HELM_REGISTRY_CONFIG, DOCKER_CONFIG } = process.env;
  const files = [
    HELM_REGISTRY_CONFIG || helmFile("registry", "config.json"),
    join(DOCKER_CONFIG || join(homedir(), ".docker"), "config.json"),
  ];
  for (const file of files) {
    const login = await loginIn(await readSettings(file), host);
    if (login !== undefined) return login;
  }
  return undefined;
}

export const registryHost = (host: string): string => (/^(?:index\.)?docker\.io$/.test(host) ? DOCKER_HUB : host);

async function loginIn(settings: unknown, host: string): Promise<RegistryLogin | undefined> {
  const entryIn = (section: string) =>
    Object.entries(fieldsAt(settings, section)).find(
      ([key]) => registryHost(key.replace(/^https?:\/\/|\/.*$/g, "").toLowerCase()) === host,
    )?.[1];
  const helper = entryIn("credHelpers") ?? textAt(settings, "credsStore");
  const stored = typeof helper === "string" ? await askHelper(helper, host) : undefined;
  if (stored !== undefined) return stored;

  const entry = entryIn("auths");
  const [encodedUser, ...rest] = Buffer.from(textAt(entry, "auth") ?? "", "base64")
    .toString()
    .split(":");
  const user = encodedUser || textAt(entry, "username");
  const password = rest.join(":") || textAt(entry, "password");
  const basic = user && password ? basicAuthorization(user, password) : undefined;
  const identityToken = textAt(entry, "identitytoken");
  return basic || identityToken ? { basic, identityToken } : undefined;
}

async function askHelper(helper: string, host: string): Promise<RegistryLogin | undefined> {
  try {
    const { stdout } = await runProcess(`docker-credential-${helper}`, ["get"], {
      cwd: tmpdir(),
      env: process.env,
      input: host === DOCKER_HUB ? DOCKER_HUB_KEY : host,
      timeoutMs: MAX_SILENCE_MS,
    });
    const answer: unknown = JSON.parse(stdout.toString());
    const [user = "", secret] = [textAt(answer, "Username"), textAt(answer, "Secret")];
    if (!secret) return undefined;
    return user === "<token>" ? { identityToken: secret } : { basic: basicAuthorization(user, secret) };
  } catch {
    // A helper says "no login" by failing, and a public artifact needs none.
    return undefined;
  }
}
