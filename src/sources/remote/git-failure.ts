// Git tells why it failed in words alone: its own, curl's or ssh's.
import { lookup } from "node:dns/promises";
import { gitMessage } from "../../git/command.js";
import { textAt } from "../../support/data.js";
import { HttpError, silence, unknownHost } from "../../support/http.js";

/** A server that refuses a login or a request often hangs up as well. */
const REFUSAL =
  /not our ref|unadvertised object|Authentication failed|Permission denied|Host key verification|(?:error:|HTTP|response|code) 40[1347]\b/i;
const SILENCE = /Operation too slow|timed out/i;
const UNRESOLVED = /(?:Could not resolve host(?:name)?:?|unable to look up) ([\w.-]+)/i;
const PASSING_FAULTS = [
  /(?:error:|HTTP|response|code) (?:408|429|5\d\d)\b/,
  /Could not resolve|connect to|Connection (?:refused|reset|closed)|reset by peer|Empty reply|(?:Recv|Send) failure/i,
  /early EOF|RPC failed|unexpected disconnect|hung up unexpectedly|transfer closed|still expected|bytes missing|index-pack/i,
  /SSL_ERROR_SYSCALL|unexpected eof|non-properly terminated|Proxy CONNECT aborted|HTTP\/2 stream/i,
  /No space left|quota exceeded|out of memory|Cannot allocate|died of signal/i,
];

export const summary = (stderr: string): string => gitMessage(stderr).replace(/\s+/g, " ").slice(0, 300);

/** What a failed git says about the connection or the machine. Undefined where the server gave an answer. */
export async function connectionError(stderr: string): Promise<HttpError | undefined> {
  if (REFUSAL.test(stderr)) return undefined;
  if (SILENCE.test(stderr)) return silence();
  const host = UNRESOLVED.exec(stderr)?.[1];
  if (host !== undefined && (await isUnknownName(host))) return unknownHost();
  return PASSING_FAULTS.some((form) => form.test(stderr)) ? new HttpError("passing", summary(stderr)) : undefined;
}

/** curl has the same words for a name that does not exist and for a resolver that is down. */
const isUnknownName = (host: string): Promise<boolean> =>
  lookup(host).then(
    () => false,
    (error: unknown) => textAt(error, "code") === "ENOTFOUND",
  );
