import { textAt } from "../../support/data.js";
import { Arguments } from "../arguments.js";
import { linesOf, printed, NotSimulated } from "../program.js";
import type { Program } from "./machine.js";

/** The one in just-bash drops a line that has no delimiter. */
export const cut: Program = async (words, process, machine) => {
  const args = new Arguments("cut", words, "delimiter|d= fields|f= characters|c= only-delimited|s");
  const fields = args.text("fields");
  const delimiter = fields ? (args.text("delimiter") ?? "\t") : "";
  const ranges = (fields ?? args.text("characters") ?? "").split(",").map((range) => {
    if (!/^([1-9]\d*-?\d*|-\d+)$/.test(range)) throw new NotSimulated(`it runs cut with the range "${range}"`);
    const [from, to = from] = range.split("-");
    return (place: number) => place >= Number(from) && place <= Number(to || Infinity);
  });
  const lines = linesOf(await machine.readInput(args.positionals, process)).flatMap((line) => {
    if (!line.includes(delimiter)) return args.flag("only-delimited") ? [] : [line];
    const parts = line.split(delimiter).filter((_, index) => ranges.some((holds) => holds(index + 1)));
    return parts.join(delimiter);
  });
  return printed(lines.map((line) => `${line}\n`).join(""));
};

const VARIABLE = /\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;

export const envsubst: Program = ([only], { env, stdin }) => {
  const listed = only === undefined ? undefined : Array.from(only.matchAll(VARIABLE), ([, a, b]) => a ?? b);
  const fill = (match: string, bare?: string, braced = "") =>
    listed?.includes(bare ?? braced) === false ? match : (textAt(env, bare ?? braced) ?? "");
  return printed(stdin().replace(VARIABLE, fill));
};
