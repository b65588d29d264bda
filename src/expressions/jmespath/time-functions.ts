import { Undecided, unsupported } from "../logic.js";
import { parseDuration, parseInstant, printDuration, printInstant, toDate } from "../time.js";
import { fail, type Functions } from "./signatures.js";

const instant = (text: string) => parseInstant(text) ?? fail("a time is not in RFC 3339 form");
const duration = (text: string) => parseDuration(text) ?? fail("a duration cannot be read");

function now(): never {
  throw new Undecided("it depends on the clock");
}

/** For functions whose result keeps the time zone of their argument. */
function inUtc(text: string): bigint {
  const time = instant(text);
  if (!text.endsWith("Z")) throw unsupported("this function on a time that is not in UTC");
  return time;
}

function since(layout: string, start: string, end: string): string {
  if (end === "") now();
  if (layout !== "") throw unsupported("time_since() with a layout");
  return printDuration(instant(end) - instant(start));
}

function truncate(text: string, step: string): string {
  const [time, size] = [inUtc(text), duration(step)];
  // Go counts the steps from the year 1.
  return printInstant(size > 0n ? time - ((time - instant("0001-01-01T00:00:00Z")) % size) : time);
}

function toCron(text: string): string {
  const date = toDate(inUtc(text));
  return [date.getUTCMinutes(), date.getUTCHours(), date.getUTCDate(), date.getUTCMonth() + 1, date.getUTCDay()].join(
    " ",
  );
}

export const TIME_FUNCTIONS: Functions = {
  "time_now()": now,
  "time_now_utc()": now,
  "time_since(string, string, string)": since,
  "time_diff(string, string)": (start: string, end: string) => printDuration(instant(end) - instant(start)),
  "time_add(string, string)": (text: string, span: string) => printInstant(inUtc(text) + duration(span)),
  "time_utc(string)": (text: string) => printInstant(instant(text)),
  "time_truncate(string, string)": truncate,
  "time_to_cron(string)": toCron,
  "time_before(string, string)": (a: string, b: string) => instant(a) < instant(b),
  "time_after(string, string)": (a: string, b: string) => instant(a) > instant(b),
  "time_between(string, string, string)": (text: string, start: string, end: string) =>
    instant(start) < instant(text) && instant(text) < instant(end),
};
