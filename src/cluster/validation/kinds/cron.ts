// Schedules as github.com/robfig/cron reads them, with its messages.
import type { Format } from "../field.js";

interface Bounds {
  least: number;
  most: number;
  names?: string[];
}

const FIELDS: Bounds[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];

const DURATION = /^[-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;

/** A number, or the reason why the text is none. */
function numberIn(text: string, bounds?: Bounds): number | string {
  const index = bounds?.names?.indexOf(text.toLowerCase()) ?? -1;
  if (bounds && index >= 0) return bounds.least + index;
  if (!/^[-+]?\d+$/.test(text))
    return `failed to parse int from ${text}: strconv.Atoi: parsing "${text}": invalid syntax`;
  return Number(text) < 0 ? `negative number (${text}) not allowed: ${text}` : Number(text);
}

function rangeError(text: string, bounds: Bounds): string | undefined {
  const [range = "", stepText, ...moreSteps] = text.split("/");
  const [low = "", high, ...moreEnds] = range.split("-");
  const isAll = low === "*" || low === "?";
  if (!isAll && moreEnds.length > 0) return `too many hyphens: ${text}`;
  if (moreSteps.length > 0) return `too many slashes: ${text}`;
  const start = isAll ? bounds.least : numberIn(low, bounds);
  const runsToEnd = isAll || (high === undefined && stepText !== undefined);
  const end = runsToEnd ? bounds.most : numberIn(high ?? low, bounds);
  const step = numberIn(stepText ?? "1");
  if (typeof start === "string") return start;
  if (typeof end === "string") return end;
  if (typeof step === "string") return step;
  if (start < bounds.least) return `beginning of range (${start}) below minimum (${bounds.least}): ${text}`;
  if (end > bounds.most) return `end of range (${end}) above maximum (${bounds.most}): ${text}`;
  if (start > end) return `beginning of range (${start}) beyond end of range (${end}): ${text}`;
  return step === 0 ? `step of range should be a positive number: ${text}` : undefined;
}

export const cronSchedule: Format = (text) => {
  const schedule = text.replace(/^(CRON_)?TZ=\S* +/, "");
  if (schedule.startsWith("@every ")) {
    const duration = schedule.slice("@every ".length);
    return DURATION.test(duration)
      ? []
      : [`failed to parse duration ${schedule}: time: invalid duration "${duration}"`];
  }
  if (schedule.startsWith("@")) {
    return /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(schedule)
      ? []
      : [`unrecognized descriptor: ${schedule}`];
  }
  const parts = schedule.split(/\s+/).filter(Boolean);
  if (parts.length !== FIELDS.length) return [`expected exactly 5 fields, found ${parts.length}: [${parts.join(" ")}]`];
  const errors = FIELDS.flatMap((bounds, index) =>
    (parts[index] ?? "")
      .split(",")
      .filter(Boolean)
      .flatMap((range) => rangeError(range, bounds) ?? []),
  );
  return errors.slice(0, 1);
};

/** Intl takes a zone in any case, and the server does not. Every part of a zone's name starts with a capital. */
export const timeZone: Format = (text) => {
  if (text === "") return ["timeZone must be nil or non-empty string"];
  if (text.toLowerCase() === "local")
    return ["timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones"];
  const unknown = [`unknown time zone ${text}`];
  if (!/^[A-Z][-+\w]*(\/[A-Z][-+\w]*)*$/.test(text) || /^[A-Z]{3,}\//.test(text)) return unknown;
  try {
    const canonical = new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions().timeZone;
    // Intl also has Java's abbreviations, such as PST.
    const isJavas = /^[A-Z]{2}T$/.test(text) && !/^(CET|EET|EST|GMT|HST|MET|MST|UCT|WET)$/.test(text);
    return isJavas || (canonical !== text && canonical.toLowerCase() === text.toLowerCase()) ? unknown : [];
  } catch {
    return unknown;
  }
};
