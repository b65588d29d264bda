// Durations and timestamps.
import { spend } from "../budget.js";
import { STEPS_PER_TIME_ZONE } from "../limits.js";
import { unsupported } from "../logic.js";
import { parseDuration, parseInstant, SECOND, toDate } from "../time.js";
import { fail, type Overloads } from "./overloads.js";
import { Typed } from "./values.js";

type Amount = Typed<bigint>;

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Such as `GMT+01:00`. */
function offsetName(zone: string, date: Date): string {
  spend(STEPS_PER_TIME_ZONE);
  try {
    return new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" }).format(date);
  } catch {
    throw unsupported("a time in this time zone");
  }
}

/** A date whose UTC fields are those of a clock in the zone, which is a name or an offset. */
function localDate({ content }: Amount, zone = "+00:00"): Date {
  const date = toDate(content);
  const offset = /^[-+]?\d+:\d+$/.test(zone) ? zone : offsetName(zone, date);
  const [, sign, hours = 0, minutes = 0] = /(?:^|GMT)([-+]?)(\d+):(\d+)$/.exec(offset) ?? [];
  return new Date(date.getTime() + (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS);
}

const DATE_FIELDS: Record<string, (date: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDate: (date) => date.getUTCDate(),
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDayOfYear: (date) => Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0)) / DAY_MS),
  getDayOfWeek: (date) => date.getUTCDay(),
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
};

const dateGetters = Object.entries(DATE_FIELDS).flatMap(([name, read]) => {
  const getter = (time: Amount, zone?: string) => BigInt(read(localDate(time, zone)));
  return [`.${name}(timestamp)`, `.${name}(timestamp, string)`].map((signature) => [signature, getter] as const);
});

export const TIME_FUNCTIONS: Overloads = {
  "duration(duration)": (value: Amount) => value,
  "duration(string)": (text: string) =>
    new Typed("duration", parseDuration(text) ?? fail("duration() cannot read its text")),
  "timestamp(timestamp)": (value: Amount) => value,
  "timestamp(int)": (seconds: bigint) => new Typed("timestamp", seconds * SECOND),
  "timestamp(string)": (text: string) =>
    new Typed("timestamp", parseInstant(text) ?? fail("timestamp() cannot read its text")),
  ".getHours(duration)": ({ content }: Amount) => content / (3600n * SECOND),
  ".getMinutes(duration)": ({ content }: Amount) => content / (60n * SECOND),
  ".getSeconds(duration)": ({ content }: Amount) => content / SECOND,
  ...Object.fromEntries(dateGetters),
};
