import { printed, NotSimulated } from "../program.js";
import type { Trace } from "../trace.js";
import type { Program } from "./machine.js";

/** Fixed, so that a rehearsal gives the same record each time. */
const START_SECONDS = Date.UTC(2030, 0, 1) / 1000;
const UNITS: Record<string, number> = { sec: 1, min: 60, hou: 3600, day: 86_400, wee: 604_800 };

/** The simulated time, in seconds since 1970. */
export const clockOf = (trace: Trace): number => START_SECONDS + Math.floor(trace.seconds);

/** `date` on the simulated clock, in UTC. */
export const date: Program = (args, _, { trace }) => {
  let seconds = clockOf(trace);
  let format = "%a %b %e %T UTC %Y";
  const words = args.flatMap((word) => (word.startsWith("--date=") ? ["-d", word.slice("--date=".length)] : [word]));
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word.startsWith("+")) format = word.slice(1);
    else if (/^(-u?I|--iso-8601=|--rfc-3339=)s/.test(word)) format = `%F${word.includes("rfc") ? " " : "T"}%T%:z`;
    else if (/^(-u?I|--iso-8601)$/.test(word)) format = "%F";
    else if (/^(-u?d|--date)$/.test(word)) seconds = moment(words.shift() ?? "", seconds);
    else if (word !== "-u" && word !== "--utc") throw new NotSimulated(`it runs date with ${word}`);
  }
  return printed(`${formatDate(format, seconds)}\n`);
};

function moment(text: string, now: number): number {
  if (/^@\d+$/.test(text)) return Number(text.slice(1));
  if (/^\d{4}-\d\d-\d\d(T[\d:]{8}Z)?$/.test(text)) return Date.parse(text) / 1000;
  const [, amount, unit = "", ago] = /^(?:now )?([-+]? ?\d+) ?(sec|min|hou|day|wee)[a-z]*( ago)?$/.exec(text) ?? [];
  if (!amount) throw new NotSimulated(`it asks for the date "${text}"`);
  return now + Number(amount.replace(" ", "")) * (UNITS[unit] ?? 1) * (ago ? -1 : 1);
}

function formatDate(format: string, seconds: number): string {
  const time = new Date(seconds * 1000);
  const [Y, m, d = "", H, M, S] = time.toISOString().split(/\D/);
  const [a, , b] = time.toUTCString().split(/,? /);
  const [F, T] = time.toISOString().split(/[T.]/);
  const fields: Record<string, string | undefined> = {
    ...{ Y, m, d, H, M, S, a, b, F, T, e: d.replace(/^0/, " "), y: Y?.slice(2), s: String(seconds) },
    ...{ N: "000000000", "3N": "000", z: "+0000", ":z": "+00:00", Z: "UTC", "%": "%" },
  };
  return format.replace(/%([:3]?.)/g, (match, name: string) => fields[name] ?? match);
}
