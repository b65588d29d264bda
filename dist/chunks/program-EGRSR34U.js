import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  countChanges
} from "./chunk-JUQI3346.js";
import {
  package_default
} from "./chunk-RKI6IYDC.js";
import {
  attempt,
  commitOrNothing,
  exactPair,
  githubBlobUrl,
  githubForge,
  listOf,
  parseShard,
  postComment,
  pushRefs,
  readMerged,
  refsOf,
  writeOutputs,
  writeText
} from "./chunk-XP2YRSDS.js";
import {
  ApiError,
  MAX_PUSHED_COMMITS,
  allPages,
  isRefusal,
  requestApi,
  withRetries
} from "./chunk-F6IWDMI2.js";
import {
  describeEdits,
  fix
} from "./chunk-UC35436K.js";
import {
  FORMATS,
  code,
  fenced,
  fitSections,
  formatMarkdown,
  formatMarkdownFailure,
  formatOutput,
  formatText,
  htmlCode,
  imageTable,
  inertJson,
  mergeReports,
  parseOutput,
  parsePageUrl,
  prose,
  readReport,
  unitTable
} from "./chunk-SOXDMUO6.js";
import {
  CELL_CHARACTERS,
  GITHUB_COMMENT_BYTES,
  GITLAB_NOTE_BYTES,
  PATCH_CHARACTERS,
  describeVariants,
  imageStep
} from "./chunk-JPAIFDMW.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  CATALOG,
  CONFIG_FILE,
  CONTROLLERS,
  FIELD_PATH_HINT,
  FileTree,
  Git,
  NOTHING_DISCOVERED,
  NoRepository,
  Plan,
  REPORT_VERSION,
  RULES,
  RULE_IDS,
  Repository,
  TOOL_NAMES,
  blockedRemoval,
  check,
  comparedVariant,
  countRendered,
  coverageOf,
  decodeText,
  diffVariants,
  digest,
  discoverVariants,
  explanationOf,
  fails,
  foldNotes,
  folderSnapshot,
  formatRef,
  groupBy,
  headInputsOf,
  imagesOf,
  isNarrowing,
  keyOf,
  labelFilter,
  loadConfig,
  locate,
  maskObject,
  matchesName,
  mergeVariants,
  nearest,
  openHead,
  ownedObjects,
  pairVariants,
  parseFieldPath,
  planBase,
  planBoth,
  planRecognising,
  plural,
  printYaml,
  recognitionNotes,
  refKey,
  refOf,
  requireNoFault,
  requireNoFaultIn,
  requireRenderedHead,
  selectVariants,
  selects,
  selectsUnit,
  send,
  shorten,
  sortedBy,
  summarizeVariant,
  templateEntry,
  textAt,
  textsAt,
  validateChangelog,
  valueAt,
  withConfiguredFolds,
  withRun
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import {
  CheckError,
  formatLocation,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import {
  __commonJS,
  __export,
  __require,
  __toESM
} from "./chunk-F77TCMC6.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code2, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code2;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor2() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor2() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code2, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code2, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code2) => {
          code2 = code2 ?? 1;
          if (!exitCallback) {
            process2.exit(code2);
          } else {
            exitCallback(
              new CommanderError2(
                code2,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code2 = config.code || "commander.error";
        this._exit(exitCode, code2, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text2 = helper.formatHelp(this, helper);
        if (context.hasColors) return text2;
        return this._outputConfiguration.stripColor(text2);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text2) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text2 === "function") {
            helpStr = text2({ error: context.error, command: context.command });
          } else {
            helpStr = text2;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor2() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor2;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/cli/commands/changelog.ts
var changelog_exports = {};
__export(changelog_exports, {
  define: () => define
});

// src/pipeline/changelog.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
var ANY_SECTION = { sections: [], sectionsFrom: [], exempt: { authors: [], labels: [] } };
async function validateAlone(description, options) {
  const { cwd = ".", config } = options;
  const tree = await headTree(options);
  const file = resolve(cwd, config ?? CONFIG_FILE);
  const source = config !== void 0 || !tree && existsSync(file) ? { path: file } : tree && { tree };
  const settings = (source && await loadConfig(source, RULE_IDS))?.config.changelog ?? ANY_SECTION;
  const folders = tree ?? (settings.sectionsFrom.length > 0 ? (await folderSnapshot(cwd)).tree : new FileTree([]));
  return validateChangelog(description, settings, folders);
}
async function headTree(options) {
  try {
    return (await openHead(options)).head.tree;
  } catch (error) {
    if (error instanceof NoRepository && options.head === void 0) return void 0;
    throw error;
  }
}

// src/report/changelog-text.ts
function formatChangelogText({ result, problems, sections, note }, file) {
  const { status, entries } = result;
  const valid = entries.map(({ sections: names, type, summary, impactLevel }) => {
    const level = impactLevel === "default" ? "" : `, ${impactLevel} impact`;
    return `${names.join(", ")} (${type}${level}): ${summary.replace(/\s*\n\s*/g, " ")}`;
  });
  const lines2 = [
    ...problems.map(
      ({ kind, line, message }) => `${formatLocation({ file, line })}: error: ${message} [changelog-${kind}]`
    ),
    ...status === "valid" ? [...valid, "", "The changelog is valid."] : [],
    ...status === "invalid" ? ["", `${plural(problems.length, "error")}.`] : [],
    ...status === "missing" ? ["fix: fill this in and add it to the description", templateEntry(sections)] : [],
    ...note === void 0 ? [] : [note]
  ];
  return `${inert(lines2.join("\n"))}
`;
}

// src/cli/description.ts
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
async function readDescription(file) {
  try {
    return { text: decodeText(await (file === "-" ? buffer(process.stdin) : readFile(file))) };
  } catch (error) {
    throw new CheckError(`cannot read the description: ${messageOf(error)}`, { file });
  }
}

// src/forges/gitlab/client.ts
function gitlabApi(root, header, token) {
  const headers = { "content-type": "application/json", [header]: token };
  return async (method, path, body) => {
    const address = root.replace(/\/$/, "") + path;
    const reply = await requestApi(
      address,
      { method, body: body && JSON.stringify(body) },
      (url, request) => send(url, { ...request, headers })
    );
    return { data: dataIn(reply), link: reply.headers.link };
  };
}
function dataIn({ headers, body }) {
  const text2 = decodeText(body);
  try {
    return headers["content-type"]?.includes("json") ? JSON.parse(text2) : text2;
  } catch {
    throw ApiError.noAnswer("what it sent is not JSON");
  }
}

// src/forges/gitlab/merged-requests.ts
async function* pushedRequests(api, { CI_PROJECT_ID: project = "" }, commits) {
  for (const { id } of commits) {
    for (const request of await listOf(api, `/projects/${project}/repository/commits/${id}/merge_requests`)) {
      if (textAt(request, "state") === "merged") yield requestOf(project, request);
    }
  }
}
async function* trainRequests(api, env, commits) {
  const { CI_MERGE_REQUEST_PROJECT_ID: project = "", CI_MERGE_REQUEST_TARGET_BRANCH_NAME: target = "" } = env;
  const iid = Number(env.CI_MERGE_REQUEST_IID);
  yield requestOf(project, { iid });
  if (commits.length <= 1) return;
  const path = `/projects/${project}/merge_trains/${encodeURIComponent(target)}`;
  const train = (await listOf(api, path, "scope=active&sort=asc")).map((car) => valueAt(car, "merge_request"));
  const position = train.findIndex((request) => valueAt(request, "iid") === iid);
  for (const request of train.slice(0, Math.max(0, position))) yield requestOf(project, request);
}
function requestOf(project, request) {
  const iid = Number(valueAt(request, "iid"));
  return {
    name: `merge request ${iid}`,
    description: textAt(request, "description") ?? "",
    commitsPath: `/projects/${project}/merge_requests/${iid}/commits`
  };
}

// src/forges/gitlab/refs.ts
var ADVICE = 'Set the variable GIT_DEPTH: "0", so that nothing has to be fetched afterwards.';
async function gitlabRefs(repository, env, context) {
  const head = env.CI_COMMIT_SHA || "HEAD";
  if (!env.CI_MERGE_REQUEST_IID) {
    const push = {
      before: env.CI_COMMIT_BEFORE_SHA,
      after: head,
      branch: env.CI_COMMIT_BRANCH,
      defaultBranch: env.CI_DEFAULT_BRANCH,
      isProtected: env.CI_COMMIT_REF_PROTECTED === "true"
    };
    return pushRefs(repository, push, context);
  }
  const base = await mergeRequestBase(repository, head, env, context);
  if (base) return exactPair(repository, base, head, ADVICE);
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  return { base: target ? `origin/${target}` : await repository.defaultBranch(), head, exactBase: false };
}
async function openMergeRequestRefs(repository, mergeRequest, env, { warn }) {
  const target = textAt(mergeRequest, "target_branch");
  if (!target) return void 0;
  if (env.CI_OPEN_MERGE_REQUESTS?.includes(",")) {
    warn(`This branch has several merge requests, and only the one into ${target} is checked.`);
  }
  const head = env.CI_COMMIT_SHA || "HEAD";
  const isCurrent = textAt(mergeRequest, "diff_refs", "head_sha") === head;
  const base = isCurrent && textAt(mergeRequest, "diff_refs", "base_sha");
  if (base) return { ...await exactPair(repository, base, head, ADVICE), target };
  return { base: `origin/${target}`, head, exactBase: false, target };
}
async function mergeRequestBase(repository, head, env, { warn }) {
  switch (env.CI_MERGE_REQUEST_EVENT_TYPE) {
    case "merged_result":
      return env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || (await repository.parents(head))[0];
    case "merge_train": {
      const [ahead, merged] = await repository.parents(head);
      if (merged !== void 0 && head !== env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA) return ahead;
      warn("This merge train makes no merge commits, so the merge requests ahead of this one are checked with it.");
      return env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA;
    }
    default:
      return env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  }
}

// src/forges/gitlab/thread.ts
function gitlabThread(api, mergeRequest) {
  const path = `${mergeRequest}/notes`;
  return {
    limit: GITLAB_NOTE_BYTES,
    permission: "PRUNECHECK_GITLAB_TOKEN needs the `api` scope and at least the Reporter role.",
    async *comments() {
      for await (const note of allPages(api, path)) {
        const isOwn = async () => valueAt((await api("GET", "/user")).data, "id") === valueAt(note, "author", "id");
        yield { id: Number(valueAt(note, "id")), body: textAt(note, "body") ?? "", isOwn };
      }
    },
    create: (body) => api("POST", path, { body }),
    update: (id, body) => api("PUT", `${path}/${id}`, { body })
  };
}

// src/forges/gitlab/forge.ts
var VARIABLE_CHARACTERS = 2700;
function gitlabForge(env, context) {
  const root = env.CI_API_V4_URL;
  const mergeRequest = mergeRequestPath(env);
  const token = (env.PRUNECHECK_GITLAB_TOKEN || env.GITLAB_TOKEN)?.trim();
  const asUser = root && token ? gitlabApi(root, "PRIVATE-TOKEN", token) : void 0;
  const asJob = root && env.CI_JOB_TOKEN ? gitlabApi(root, "JOB-TOKEN", env.CI_JOB_TOKEN) : void 0;
  async function read(path) {
    let failure;
    for (const api of context.offline ? [] : [asUser, asJob]) {
      try {
        if (api) return { data: await fetchMergeRequest(api, path) };
      } catch (error) {
        failure ??= error;
      }
    }
    return { failure };
  }
  return {
    // The jobs for the two types of pipeline share a name here, and so one note.
    job: env.PRUNECHECK_JOB_NAME || (env.CI_JOB_NAME ?? ""),
    blobUrl: gitlabBlobUrl(env),
    target: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || (env.CI_COMMIT_REF_PROTECTED === "true" ? env.CI_COMMIT_BRANCH : void 0),
    async refs(repository) {
      if (!mergeRequest || env.CI_MERGE_REQUEST_IID) return gitlabRefs(repository, env, context);
      const { data, failure } = await read(mergeRequest);
      const refs = await openMergeRequestRefs(repository, data, env, context);
      if (refs) return refs;
      const unread = "The target of this branch's merge request could not be read";
      if (failure !== void 0 && !isRefusal(failure)) throw new CheckError(`${unread}: ${messageOf(failure)}`);
      context.warn(`${unread}, so it is checked as a plain push. Set PRUNECHECK_GITLAB_TOKEN, or pass --base.`);
      return gitlabRefs(repository, env, context);
    },
    async description() {
      if (!mergeRequest) return void 0;
      const { data, failure } = await read(mergeRequest);
      if (data !== void 0) return descriptionOf(data);
      const known = descriptionInVariables(env);
      if (failure !== void 0 && (asUser || known?.truncated !== false)) {
        context.warn(`The merge request's current description could not be read: ${messageOf(failure)}.`);
      }
      return known;
    },
    async mergedTexts(commits) {
      const api = asUser ?? asJob;
      const isTrain = env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train";
      if (context.offline || !api || env.CI_MERGE_REQUEST_IID && !isTrain) return [];
      const requests = (isTrain ? trainRequests : pushedRequests)(api, env, commits.slice(0, MAX_PUSHED_COMMITS));
      const { texts, failure } = await readMerged(api, requests);
      if (failure === void 0) return texts;
      const advice = isRefusal(failure) && !asUser ? " Set PRUNECHECK_GITLAB_TOKEN." : "";
      context.warn(
        `Prunecheck-Accept lines of other merge requests could not be read: ${messageOf(failure)}.${advice}`
      );
      return texts;
    },
    thread() {
      if (!mergeRequest) return Promise.resolve(void 0);
      if (asUser) return Promise.resolve(gitlabThread(asUser, mergeRequest));
      return Promise.reject(new Error("PRUNECHECK_GITLAB_TOKEN is not set, and a job's own token cannot write notes"));
    }
  };
}
var gitlabBlobUrl = ({ CI_PROJECT_URL: project }) => project && `${project}/-/blob`;
function mergeRequestPath(env) {
  const { CI_MERGE_REQUEST_PROJECT_ID: project = env.CI_PROJECT_ID ?? "", CI_MERGE_REQUEST_IID: iid } = env;
  if (iid) return `/projects/${project}/merge_requests/${iid}`;
  const [, path, open] = /^([^!,]+)!(\d+)/.exec(env.CI_OPEN_MERGE_REQUESTS ?? "") ?? [];
  return env.CI_COMMIT_BRANCH && path && open && `/projects/${encodeURIComponent(path)}/merge_requests/${open}`;
}
async function fetchMergeRequest(api, path) {
  const { data } = await withRetries(() => api("GET", path));
  if (valueAt(data, "description") === void 0) throw new Error("the API did not answer with a merge request");
  return data;
}
function descriptionOf(mergeRequest) {
  return {
    text: textAt(mergeRequest, "description") ?? "",
    author: textAt(mergeRequest, "author", "username"),
    labels: textsAt(mergeRequest, "labels")
  };
}
function descriptionInVariables(env) {
  const { CI_MERGE_REQUEST_DESCRIPTION: text2, CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: cut } = env;
  if (text2 === void 0 && cut === void 0) return void 0;
  return {
    text: text2 ?? "",
    truncated: cut === void 0 ? (text2 ?? "").length >= VARIABLE_CHARACTERS : cut === "true",
    labels: env.CI_MERGE_REQUEST_LABELS ? env.CI_MERGE_REQUEST_LABELS.split(",") : []
  };
}

// src/forges/ci.ts
function detectCi(env, context) {
  if (env.GITHUB_ACTIONS !== "true" && env.GITLAB_CI !== "true") return void 0;
  const open = () => env.GITLAB_CI === "true" ? gitlabForge(env, context) : githubForge(env, context, env.GITHUB_TOKEN || env.GH_TOKEN);
  async function post(shard2, write) {
    try {
      const forge = open();
      const text2 = (limit) => write({ limit, blobUrl: forge.blobUrl });
      await postComment(
        forge,
        { key: [shard2 && [shard2.index, shard2.count], env.PRUNECHECK_COMMENT_KEY], text: text2 },
        context
      );
    } catch (error) {
      context.warn(`The report was not posted as a comment: ${messageOf(error)}`);
    }
  }
  return {
    blobUrl: env.GITLAB_CI === "true" ? gitlabBlobUrl(env) : githubBlobUrl(env),
    refs: () => refsOf(open(), context),
    description: () => open().description(),
    mergedTexts: (commits) => open().mergedTexts(commits),
    publish: (report, pageUrl2) => post(report.shard, (options) => formatMarkdown(report, { ...options, pageUrl: pageUrl2 })),
    publishFailure: (reason, shard2) => post(shard2, () => formatMarkdownFailure(reason))
  };
}

// src/cli/output.ts
function say(line) {
  console.error(inert(`prunecheck: ${line}`));
}
function useColor() {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
}

// src/cli/options.ts
var repeated = (value, earlier = []) => [...earlier, value];
function withHeadFlags(command) {
  return command.option("--head <ref>", "the changed side (default: the work tree, with uncommitted and untracked files)").option("--head-dir <folder>", "take the changed side from a folder").option("--config <file>", "a configuration file that serves both sides").option("--fleet <folder>", "rehearse in the clusters of the fleet repository in this folder").option("--variant <glob>", "only these variants (repeatable)", repeated).option("--offline", "use no network at all").option("--jobs <n>", "how many renders run at once (default: the number of cores)", positiveNumber).option("--no-cache", "neither read nor write the cache");
}
function withChangeFlags(command) {
  return withHeadFlags(
    command.option("--base <ref>", "compare from its merge base with the head (default: from the CI event or the remote)").option("--base-dir <folder>", "take the base from a folder")
  );
}
function withReportFlags(command) {
  return command.addOption(new Option("--format <format>", "the format on standard output").choices(FORMATS).default("text")).option("--output <format=file>", "also write the report to a file (repeatable)", addOutput).addOption(failOnOption("the lowest severity that gives exit code 1")).option("--comment", "in CI, post the report on the pull or merge request").option("--page-url <url>", "link the Markdown and the comment to where the html report is kept", pageUrl).option(
    "--verbose",
    "list every finding and removal, the units that were not rendered, and the rehearsal's requests"
  );
}
function failOnOption(description) {
  return new Option("--fail-on <severity>", description).choices(["error", "warning", "never"]).default("error");
}
function checkOptions(flags) {
  const { base, baseDir, head, headDir, config, fleet, variant: variants, offline, jobs, cache } = flags;
  return { base, baseDir, head, headDir, config, fleet, variants, offline, jobs, cache, progress: say };
}
function ciOf({ offline = false }) {
  return detectCi(process.env, { cwd: process.cwd(), offline, warn: say });
}
async function announceFailure(error, flags) {
  if (flags.comment && !flags.offline) await ciOf(flags)?.publishFailure(messageOf(error), flags.shard);
  throw error;
}
async function changeOptions(flags) {
  const named = [flags.base, flags.baseDir, flags.head, flags.headDir].some((side) => side !== void 0);
  return { ...checkOptions(flags), ...named ? {} : await ciOf(flags)?.refs() };
}
function positiveNumber(typed) {
  if (!/^[1-9]\d*$/.test(typed)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(typed);
}
function pageUrl(typed) {
  const url = parsePageUrl(typed);
  if (!url) throw new InvalidArgumentError("Give an address that starts with https:// or http://.");
  return url;
}
function addOutput(typed, earlier = []) {
  const output = parseOutput(typed);
  if (!output) throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
  return [...earlier, output];
}

// src/cli/commands/changelog.ts
function define(program2) {
  program2.command("changelog").description("validate the changelog entries of a description, without rendering").argument("[file]", "the description; - for standard input (default: that of the CI job, else standard input)").option("--config <file>", "the configuration file (default: the head's)").option("--head <ref>", "where the configuration and the section folders are (default: the work tree)").option("--head-dir <folder>", "take them from a folder").option("--author <name>", "the change's author, for exemptions").option("--label <name>", "a label of the change, for exemptions (repeatable)", repeated).option("--offline", "use no network at all").addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text")).action(run);
}
async function run(file, flags) {
  const found = await findDescription(file, flags);
  const description = found && { ...found, author: flags.author ?? found.author, labels: flags.label ?? found.labels };
  const validation = await validateAlone(description, flags);
  const { result, ...details } = validation;
  const name = file === void 0 || file === "-" ? "description" : file;
  process.stdout.write(
    flags.format === "json" ? inertJson({ ...result, ...details }) : formatChangelogText(validation, name)
  );
  process.exitCode = validation.problems.length > 0 ? 1 : 0;
}
async function findDescription(file, flags) {
  const ci = file === void 0 ? ciOf(flags) : void 0;
  if (ci) return ci.description();
  if (file === void 0 && process.stdin.isTTY) throw new CheckError("name the file that holds the description");
  return readDescription(file ?? "-");
}

// src/cli/commands/check.ts
var check_exports = {};
__export(check_exports, {
  define: () => define2
});

// src/cli/deliver.ts
async function deliver(report, flags) {
  process.exitCode = fails(report, flags.failOn) ? 1 : 0;
  const ci = ciOf(flags);
  const links = { blobUrl: ci?.blobUrl, pageUrl: flags.pageUrl };
  process.stdout.write(
    await formatOutput(flags.format, report, { ...links, color: useColor(), verbose: flags.verbose })
  );
  await writeOutputs(report, flags.output ?? [], links);
  if (!flags.comment) return;
  if (flags.offline) say("no comment is posted under --offline");
  else if (ci) await ci.publish(report, flags.pageUrl);
  else say("no comment is posted outside GitHub Actions and GitLab CI");
}

// src/cli/filter-flags.ts
function globList(typed, earlier = []) {
  const globs = typed.split(/,(?![^{]*\})/).map((glob) => glob.trim());
  return [...earlier, ...globs.filter(Boolean)];
}
function withFilterFlags(command) {
  return command.option("--unit <globs>", "only these units and what they render, as name, ns/name or Kind/ns/name", globList).option("-l, --selector <labels>", "only the units with these labels, and what they render").option("--kind <globs>", "only objects of these kinds", globList).option("-n, --namespace <globs>", "only objects in these namespaces", globList).option("--skip-kind <globs>", "leave out objects of these kinds", globList).addOption(
    new Option("--rendered-by <program>", "only the output of one program").choices([
      "kustomize",
      "helm",
      "flux-operator"
    ])
  );
}
function fieldList(typed, earlier) {
  const paths = globList(typed, earlier);
  if (!paths.every(parseFieldPath)) throw new InvalidArgumentError(`Write ${FIELD_PATH_HINT}.`);
  return paths;
}
function withFieldFlags(command) {
  return command.option("--field <paths>", "diff only these fields, such as spec.replicas or **.image", fieldList).option("--skip-field <paths>", "fold the changes to these fields", fieldList).option("--no-fold", "show the changes that are folded, such as chart versions and checksums");
}
function fieldFilter({ field, skipField, fold }) {
  return { fields: field, skipFields: skipField, fold };
}
function unitChoice({ unit, selector }) {
  return { globs: unit, selector };
}
function objectFilter({ kind, namespace, skipKind, renderedBy }) {
  return { kinds: kind, namespaces: namespace, skipKinds: skipKind, renderedBy };
}

// src/cli/commands/check.ts
function define2(program2) {
  withFieldFlags(withReportFlags(withChangeFlags(program2.command("check")))).description("rehearse a change on each cluster and report what would fail, hang or be destroyed").option("--shard <i/n>", "check only the i-th of n parts of the variants", shard).option("--description-file <file>", "the pull or merge request's description; - for standard input").option("--diffs", "add the rendered diffs and the changed images to the report").option("--render-all", "also render the units that the change asks nothing of").option("--kind <globs>", "diff only objects of these kinds; all are checked", globList).option("--skip-kind <globs>", "do not diff objects of these kinds; all are checked", globList).action((flags) => run2(flags).catch((error) => announceFailure(error, flags)));
}
function shard(typed) {
  const parsed = parseShard(typed);
  if (!parsed) throw new InvalidArgumentError("Write I/N, such as 2/4.");
  return parsed;
}
async function run2(flags) {
  const { descriptionFile: file, shard: shard2, verbose: timeline } = flags;
  const options = await changeOptions(flags);
  const description = await (file === void 0 ? ciOf(flags)?.description() : readDescription(file));
  const showsDiffs = [flags, ...flags.output ?? []].some(({ format }) => ["markdown", "html"].includes(format));
  const diffs = flags.diffs ?? flags.comment ?? showsDiffs;
  const mergedTexts = ciOf(flags)?.mergedTexts;
  const diffFilter = { ...objectFilter(flags), ...fieldFilter(flags) };
  const shown = { timeline, diffs, diffFilter };
  await deliver(
    await check({ ...options, ...shown, description, mergedTexts, shard: shard2, renderAll: flags.renderAll }),
    flags
  );
}

// src/cli/commands/diff.ts
var diff_exports = {};
__export(diff_exports, {
  define: () => define3
});

// src/diff/choose-units.ts
function chooseUnits(all, { globs = [], selector }) {
  if (globs.length === 0 && selector === void 0) return void 0;
  const named = globs.length === 0 ? all : globs.flatMap((glob) => unitsNamed(all, glob));
  const refuse = () => new CheckError(`"${selector ?? ""}" is not a label selector such as "tier=web,stage in (dev,test)"`);
  const chosen = named.filter(labelFilter(selector ?? "", refuse));
  if (chosen.length === 0) throw new CheckError(`no unit has the labels "${selector ?? ""}"`);
  return new Set(chosen.map(keyOf));
}
function unitsNamed(all, glob) {
  const found = all.filter((unit) => {
    const { name, namespace = "" } = unit.metadata;
    return [name, `${namespace}/${name}`, formatRef(refOf(unit))].some((form) => matchesName(glob, form));
  });
  if (found.length > 0) return found;
  const names = all.map(({ metadata }) => metadata.name);
  const near = nearest(glob, names);
  throw new CheckError(`no unit matches "${glob}"${near === void 0 ? "" : `; did you mean "${near}"?`}`);
}

// src/pipeline/diff.ts
function diff(options, view, choice) {
  return withRun(options, async (run6) => {
    const { all, chosen } = await selectVariants(run6);
    const pairing = await pairVariants(run6, run6.base, all);
    const planned = await Promise.all(
      sortedBy(chosen, ({ name }) => name).map(async (variant) => {
        const headInputs = await headInputsOf(run6, variant);
        const plans = await planBoth(run6, run6.base, pairing.counterpartOf(variant), headInputs);
        requireRenderedHead(plans);
        await requireNoFault(variant.name, [plans]);
        return { variant, name: variant.name, ...plans };
      })
    );
    const units = planned.flatMap(
      ({ base, head }) => [...base.realUnits(), ...head.realUnits()].map(({ unit }) => unit)
    );
    const filter = {
      ...withConfiguredFolds(view, run6.head.configuration.config.diff),
      units: chooseUnits(units, choice)
    };
    const sides = planned.map(({ name, base, head }) => comparedVariant(name, base, head));
    const { diffs, images, folded } = diffVariants(sides, await run6.services.secrets.readyFor(), filter);
    const gaps = planned.flatMap(({ name, base, head }) => gapsBetween(name, base, head)).filter(({ object }) => selectsUnit(filter, object));
    const summaries = planned.map(({ variant, base, head }) => summarizeVariant(variant, base, head));
    const dropped = pairing.dropped.map((name) => `The change drops the variant "${name}", which is not compared.`);
    return {
      version: REPORT_VERSION,
      base: { label: run6.base.snapshot.label, commit: run6.base.snapshot.commit },
      head: { label: run6.head.snapshot.label, commit: run6.head.snapshot.commit },
      variants: isNarrowing(filter) ? summaries.map((summary) => narrowed(summary, [...diffs, ...gaps])) : summaries,
      diffs,
      images,
      folded,
      gaps: sortedBy(mergeVariants(gaps), ({ object }) => refKey(object)),
      notes: [
        ...run6.notes,
        ...recognitionNotes(planned.flatMap(({ base, head }) => [base, head])),
        ...dropped,
        ...foldNotes(folded)
      ]
    };
  });
}
function gapsBetween(variant, base, head) {
  const gap = (side, unit) => unit?.failure && {
    object: unit.ref,
    side,
    reason: unit.failure.message,
    remedy: unit.failure.details.remedy,
    variants: [variant]
  };
  const removed = [...base.units.values()].filter((unit) => !base.counterpartIn(head, unit));
  return [
    ...[...head.units.values()].flatMap((after) => {
      const before = head.counterpartIn(base, after);
      return before?.job.key === after.job.key ? [] : gap("head", after) ?? gap("base", before) ?? [];
    }),
    ...removed.flatMap((before) => gap("base", before) ?? [])
  ];
}
function narrowed(summary, diffs) {
  const own = diffs.filter(({ variants }) => variants.includes(summary.name));
  const shown = new Set(own.flatMap(({ object, owner }) => [object, owner ?? object]).map(refKey));
  const kept = (refs) => refs.filter((ref) => shown.has(refKey(ref)));
  const { added, removed, changed } = summary.units;
  return { ...summary, units: { added: kept(added), removed: kept(removed), changed: kept(changed) } };
}

// src/report/diff-markdown.ts
var MOST_OPEN_DIFFS = 10;
function formatDiffMarkdown(report, limit = GITHUB_COMMENT_BYTES) {
  const all = report.variants.map(({ name }) => name);
  const where = (variants) => all.length > 1 && `variants: ${describeVariants(variants, all, code)}`;
  const sentence = (text2) => prose(shorten(text2, CELL_CHARACTERS));
  const gapItem = ({ object, side, reason, remedy, variants }) => {
    const headline2 = `**Not compared:** ${code(formatRef(object))} is not rendered on the ${side}`;
    return `> ${joined([headline2, sentence(reason), remedy && `**Fix:** ${sentence(remedy)}`, where(variants)])}

`;
  };
  const details = report.diffs.length > MOST_OPEN_DIFFS ? "<details>" : "<details open>";
  const diffItem = ({ object, owner, previousOwner, change, variants, patch }) => {
    const facts = joined([
      owner && `rendered by ${code(formatRef(owner))}`,
      previousOwner && `moved from ${code(formatRef(previousOwner))}`,
      where(variants)
    ]);
    const blocks = [facts, patch && fenced(shorten(patch, PATCH_CHARACTERS), "diff")].filter(Boolean);
    return `${details}<summary>${htmlCode(formatRef(object))} ${change}</summary>

${blocks.join("\n\n")}

</details>

`;
  };
  const sections = [
    unitTable(report, { open: true }),
    imageTable(report),
    bare("unrendered unit", report.gaps.map(gapItem)),
    bare("diff", report.diffs.map(diffItem)),
    bare(
      "note",
      report.notes.map((note) => `> **Note:** ${sentence(note)}

`)
    )
  ];
  const [top, bottom] = [`### prunecheck diff: ${countChanges(report)}

`, `<sub>${countRendered(report)}</sub>
`];
  return top + fitSections(sections, limit - Buffer.byteLength(top + bottom)) + bottom;
}
var joined = (parts) => parts.filter(Boolean).join(" \xB7 ");
var bare = (noun, items) => ({ noun, opening: "", items, closing: "" });

// src/report/diff-text.ts
import { styleText } from "node:util";
var MOST_COLUMNS = 6;
var CHANGE_STYLES = { removed: "red", added: "green", changed: "yellow" };
var LINE_STYLES = { "-": "red", "+": "green", "@": "cyan" };
var oneLine = (text2) => inert(text2.replaceAll("\n", " "));
function formatDiffText(report, { color = false } = {}) {
  const paint = (style, text2) => color ? styleText(style, text2, { validateStream: false }) : text2;
  const all = report.variants.map(({ name }) => name);
  const owners = groupBy(report.diffs, ({ owner }) => owner ? formatRef(owner) : "Roots");
  const sections = [
    unitTable2(report.variants, paint),
    ...Array.from(owners, ([owner, diffs]) => [
      paint("bold", `=== ${oneLine(owner)}`),
      ...diffs.flatMap((diff2) => objectLines(diff2, all, paint))
    ]),
    imageTable2(report.images, all, paint),
    report.gaps.flatMap((gap) => gapLines(gap, all, paint)),
    report.notes.map((note) => inert(`note: ${note}`)),
    [paint("dim", `${countChanges(report)}. ${countRendered(report)}.`)]
  ];
  const present = sections.filter((lines2) => lines2.length > 0);
  return `${present.map((lines2) => lines2.join("\n")).join("\n\n")}
`;
}
function gapLines({ object, side, reason, remedy, variants }, all, paint) {
  const where = all.length > 1 ? ` (${nameVariants(variants, all)})` : "";
  return [
    `${paint("yellow", "not compared")}: ${oneLine(`${formatRef(object)} is not rendered on the ${side}${where}`)}`,
    inert(`  why: ${reason.replaceAll("\n", "\n  ")}`),
    ...remedy ? [inert(`  fix: ${remedy}`)] : []
  ];
}
function unitTable2(variants, paint) {
  const entries = variants.flatMap(
    ({ name, units }) => ["removed", "added", "changed"].flatMap(
      (change) => units[change].map((unit) => ({ variant: name, change, unit: formatRef(unit) }))
    )
  );
  const all = variants.map(({ name }) => name);
  const changeCell = (change) => change ? { text: change, style: CHANGE_STYLES[change] } : { text: "-", style: "dim" };
  const sorted = sortedBy(entries, ({ unit }) => unit);
  if (all.length > MOST_COLUMNS) {
    const rows2 = Array.from(groupBy(sorted, ({ unit, change }) => `${unit} ${change}`).values(), (same) => {
      const names = same.map(({ variant }) => variant);
      return [{ text: same[0].unit }, changeCell(same[0].change), { text: nameVariants(names, all) }];
    });
    return table(["Unit", "Change", "Variants"], rows2, paint);
  }
  const rows = Array.from(
    groupBy(sorted, ({ unit }) => unit),
    ([unit, same]) => [
      { text: unit },
      ...all.map((name) => changeCell(same.find((it) => it.variant === name)?.change))
    ]
  );
  return table(["Unit", ...all], rows, paint);
}
function objectLines({ object, change, variants, previousOwner, patch }, all, paint) {
  const name = oneLine(formatRef(object));
  const remarks = [
    all.length > 1 && nameVariants(variants, all),
    previousOwner && `moved from ${formatRef(previousOwner)}`
  ].filter(Boolean);
  const remark = remarks.length > 0 ? `	(${oneLine(remarks.join("; "))})` : "";
  const hunks = inert(patch).split("\n").slice(0, -1);
  return [
    "",
    paint("bold", `--- ${change === "added" ? "/dev/null" : name}`),
    paint("bold", `+++ ${change === "removed" ? "/dev/null" : name}`) + remark,
    ...hunks.map((line) => {
      const style = LINE_STYLES[line.charAt(0)];
      return style ? paint(style, line) : line;
    })
  ];
}
function imageTable2(images, all, paint) {
  const several = all.length > 1;
  const rows = images.map(
    ({ object, container, from, to, variants }) => [formatRef(object), container, imageStep({ from, to }), ...several ? [nameVariants(variants, all)] : []].map(
      (text2) => ({ text: text2 })
    )
  );
  return table(["Object", "Container", "Image", ...several ? ["Variants"] : []], rows, paint);
}
function nameVariants(names, all) {
  return names.length === all.length ? "all variants" : names.join(", ");
}
function table(header, body, paint) {
  if (body.length === 0) return [];
  const rows = [header.map((text2) => ({ text: text2, style: "bold" })), ...body];
  const widths = header.map(
    (_, column) => rows.reduce((width, row) => Math.max(width, oneLine(row[column]?.text ?? "").length), 0)
  );
  return rows.map(
    (row) => row.map(({ text: text2, style }, column) => {
      const padded = column === header.length - 1 ? oneLine(text2) : oneLine(text2).padEnd(widths[column] ?? 0);
      return style ? paint(style, padded) : padded;
    }).join("  ")
  );
}

// src/cli/objects.ts
function printImages(images, format) {
  const sorted = [...new Set(images)].sort();
  const lines2 = () => sorted.map((image) => `${inert(image.replaceAll("\n", " "))}
`).join("");
  process.stdout.write(format === "json" ? inertJson(sorted) : lines2());
}
function warnOfUnrendered(units) {
  for (const { object, reason, remedy } of units) {
    say(`${formatRef(object)} is not rendered: ${reason}${remedy ? `
  fix: ${remedy}` : ""}`);
  }
}

// src/cli/commands/diff.ts
var FORMATS2 = ["text", "markdown", "json", "html"];
function define3(program2) {
  withFieldFlags(withFilterFlags(withChangeFlags(program2.command("diff")))).description("show the units that a change adds, removes and changes, and diffs of the rendered objects").addOption(new Option("--format <format>", "the format on standard output").choices(FORMATS2).default("text")).option("--output <format=file>", "also write the diff to a file (repeatable)", addOutput2).option("-u, --unified <lines>", "lines of context (default: 3)", wholeNumber).option("--strip-attrs <globs>", "labels and annotations to leave out (default: chart versions, checksums)", strip).option("--no-strip-attrs", "show every label and annotation").option("--limit-bytes <n>", "cut each object's diff after this many bytes (default: 0, no limit)", wholeNumber).option("--markdown-limit <n>", "the most bytes of Markdown (default: a GitHub comment; 0: no limit)", wholeNumber).option("--images", "print only the images that the change brings in, one a line").option("--exit-code", "exit with 1 if anything differs or could not be compared").action(run3);
}
var strip = (typed, earlier) => globList(typed, earlier || []);
function wholeNumber(typed) {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError("Give a whole number.");
  return Number(typed);
}
function addOutput2(typed, earlier = []) {
  const output = parseOutput(typed);
  if (output && FORMATS2.includes(output.format)) return [...earlier, output];
  throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS2.join(", ")}.`);
}
async function run3(flags) {
  const { unified, stripAttrs, limitBytes } = flags;
  const view = {
    ...objectFilter(flags),
    ...fieldFilter(flags),
    unified,
    limitBytes,
    stripAttributes: stripAttrs === false ? [] : stripAttrs
  };
  const report = await diff(await changeOptions(flags), view, unitChoice(flags));
  if (flags.exitCode && report.diffs.length + report.gaps.length > 0) process.exitCode = 1;
  if (flags.images) {
    const arriving = report.images.flatMap(({ to }) => to ?? []);
    printImages(arriving, flags.format);
    warnOfUnrendered(report.gaps);
  } else {
    process.stdout.write(await formatDiff(report, flags, useColor()));
  }
  for (const { format, file } of flags.output ?? [])
    await writeText(file, await formatDiff(report, { ...flags, format }));
}
async function formatDiff(report, { format, markdownLimit }, color = false) {
  if (format === "html") return (await import("./page-M46T447Z.js")).diffPage(report);
  if (format === "json") return inertJson(report);
  if (format === "text") return formatDiffText(report, { color });
  return formatDiffMarkdown(report, markdownLimit === 0 ? Infinity : markdownLimit);
}

// src/cli/commands/explain.ts
var explain_exports = {};
__export(explain_exports, {
  define: () => define4
});

// src/rules/examples.json
var examples_default = {
  "broken-build": {
    diff: "--- clusters/prod/web.yaml\n+++ clusters/prod/web.yaml\n@@ -7,3 +7,3 @@\n   interval: 5m\n-  path: ./apps/web\n+  path: ./apps/wbe\n   prune: true",
    output: "clusters/prod/web.yaml:8: error: Kustomization/flux-system/web does not build [broken-build]\n  8 |   path: ./apps/wbe\n  variants: prod\n  why: the path apps/wbe does not exist\n  result: stops Kustomization/flux-system/web"
  },
  "invalid-object": {
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -16,2 +16,2 @@\n           image: web:1\n-          imagePullPolicy: IfNotPresent\n+          imagePullPolicy: always",
    output: 'apps/web/web.yaml:17: error: the API server would refuse Deployment/web/web [invalid-object]\n  17 |           imagePullPolicy: always\n  variants: prod\n  why: spec.template.spec.containers[0].imagePullPolicy: Unsupported value: "always": supported values: "Always", "IfNotPresent", "Never"\n  result: stops Kustomization/flux-system/web\n  fix: did you mean "Always"?'
  },
  "denied-change": {
    given: "The Namespace `web` enforces the Pod Security level `baseline`.",
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -17,2 +17,2 @@\n           securityContext:\n-            privileged: false\n+            privileged: true",
    output: 'apps/web/web.yaml:18: error: the Pods of Deployment/web/web would be denied [denied-change]\n  18 |             privileged: true\n  variants: prod\n  denied by Pod Security of Namespace "web": violates PodSecurity "baseline:latest": privileged (container "web" must not set securityContext.privileged=true)\n  result: the object is stored, and no new Pod starts\n  fix: make the Pods meet the level, or enforce a lower one in Namespace/web'
  },
  "removes-flux": {
    diff: "--- infra/flux.yaml\n+++ /dev/null\n@@ -1,9 +0,0 @@\n-apiVersion: fluxcd.controlplane.io/v1\n-kind: FluxInstance\n-metadata:\n-  name: flux\n-  namespace: flux-system\n-spec:\n-  distribution:\n-    version: 2.x\n-    registry: ghcr.io/fluxcd",
    output: "infra/flux.yaml:4 (base): error: this change deletes FluxInstance/flux-system/flux, the FluxInstance, whose delete makes flux-operator uninstall Flux [removes-flux]\n  4 |   name: flux\n  variants: prod\n  why: Kustomization/flux-system/infra no longer renders it, so kustomize-controller prunes it, as system:serviceaccount:flux-system:kustomize-controller\n  owners: Kustomization/flux-system/flux-system > Kustomization/flux-system/infra\n  result: Flux stops: nothing comes back, and no revert reaches the cluster until Flux is installed by hand\n  note: flux-operator leaves the workloads running, unmanaged.\n  fix: keep FluxInstance/flux-system/flux; to move it or to take it out of Git, annotate it with kustomize.toolkit.fluxcd.io/prune: disabled in an earlier merge\n  if this is meant, put this in the description or in a commit message:\n  Prunecheck-Accept: removes-flux FluxInstance/flux-system/flux"
  },
  "blocked-removal": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one.",
    diff: "--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    output: 'charts/platform/values.yaml:4: error: deleting Kustomization/system/dns would be denied [blocked-removal]\n  4 |     providers: [rke2]\n  variants: kubeadm\n  denied by Kyverno ClusterPolicy "guard", rule "no-delete": This object is guarded.\n  why: HelmRelease/system/platform no longer renders it, so Helm deletes it in the upgrade, as system:serviceaccount:flux-system:helm-controller\n  result: with Flux 2.9 (Helm 4) the upgrade of HelmRelease/system/platform fails\n  fix: lift the protection in a pre-upgrade hook (`prunecheck fix` writes one), or keep the object'
  },
  "undecided-removal": {
    given: "The change moves a file between two Kustomizations that reconcile independently.",
    diff: "rename from apps/web/plain.yaml\nrename to apps/mail/plain.yaml",
    output: "apps/web/plain.yaml:4 (base): warning: cannot tell whether ConfigMap/web/plain will be deleted [undecided-removal]\n  4 |   name: plain\n  variants: prod\n  unknown: it moves from Kustomization/flux-system/web to Kustomization/flux-system/mail, and is deleted if the old owner reconciles first; annotate it with kustomize.toolkit.fluxcd.io/prune: disabled in an earlier merge\n  why: Kustomization/flux-system/web no longer renders it, so kustomize-controller prunes it, as system:serviceaccount:flux-system:kustomize-controller\n  owners: Kustomization/flux-system/flux-system > Kustomization/flux-system/web"
  },
  "failing-hook": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one. Its cleanup hook deletes it before it removes the label. The failed hook clears nothing, so `blocked-removal` is reported too.",
    diff: "--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    output: 'charts/platform/templates/cleanup.yaml:96: error: pre-upgrade hook Job/system/cleanup would fail [failing-hook]\n  96 |               "set -e\\nkubectl delete kustomization dns\\nkubectl label kustomization dns example.org/guarded-\\n"\n  variants: kubeadm\n  at: kubectl delete kustomization dns\n  cause: Error from server (Forbidden): Kyverno ClusterPolicy "guard", rule "no-delete" denied the request: This object is guarded.\n  result: the upgrade of HelmRelease/system/platform is aborted before anything is applied\n  fix: make the hook succeed on this variant; `check --verbose` shows its requests and their answers'
  },
  "hook-deletes-kept-object": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one. The change has the cleanup hook rendered everywhere.",
    diff: "--- charts/platform/templates/cleanup.yaml\n+++ charts/platform/templates/cleanup.yaml\n@@ -1,2 +1,2 @@\n-{{- if not (has .Values.provider .Values.units.dns.providers) }}\n+{{- if true }}\n ---\n--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    output: 'charts/platform/templates/cleanup.yaml:96: error: hook Job/system/cleanup deletes Kustomization/system/dns, which the head still renders [hook-deletes-kept-object]\n  96 |               "set -e\\nkubectl label kustomization dns example.org/guarded-\\nkubectl delete kustomization dns\\n"\n  variants: rke2\n  it gets past Kyverno ClusterPolicy "guard", rule "no-delete"\n  result: the object and all that it owns are deleted in the upgrade, and only then made again\n  fix: render the hook only where the object is dropped\n  if this is meant, put this in the description or in a commit message:\n  Prunecheck-Accept: hook-deletes-kept-object Kustomization/system/dns'
  },
  "stale-hook": {
    given: 'The configuration has `upgradeFrom: ["v*"]`. A hook cleans up the unit `dns`, which kubeadm had lost by v2.0.0.',
    diff: "--- /dev/null\n+++ README.md\n@@ -0,0 +1 @@\n+Any change will do.",
    output: 'charts/platform/templates/cleanup.yaml:75: notice: hook Job/system/cleanup has nothing left to clean up [stale-hook]\n  75 |   "kind": "Job",\n  variants: kubeadm\n  Kustomization/system/dns exists at no supported starting point (the base, v2.0.0)\n  fix: delete the hook'
  },
  "orphaned-object": {
    diff: "--- apps/web/uploads.yaml\n+++ /dev/null\n@@ -1,7 +0,0 @@\n-apiVersion: v1\n-kind: PersistentVolumeClaim\n-metadata:\n-  name: uploads\n-  namespace: web\n-  annotations:\n-    kustomize.toolkit.fluxcd.io/prune: disabled",
    output: "apps/web/uploads.yaml:4 (base): notice: PersistentVolumeClaim/web/uploads stays in the cluster, unmanaged [orphaned-object]\n  4 |   name: uploads\n  variants: prod\n  why: it is marked kustomize.toolkit.fluxcd.io/prune: disabled"
  },
  "data-loss": {
    diff: "--- apps/web/uploads.yaml\n+++ /dev/null\n@@ -1,5 +0,0 @@\n-apiVersion: v1\n-kind: PersistentVolumeClaim\n-metadata:\n-  name: uploads\n-  namespace: web",
    output: "apps/web/uploads.yaml:4 (base): error: PersistentVolumeClaim/web/uploads is deleted, with the data on its volume [data-loss]\n  4 |   name: uploads\n  variants: prod\n  why: Kustomization/flux-system/web no longer renders it, so kustomize-controller prunes it, as system:serviceaccount:flux-system:kustomize-controller\n  owners: Kustomization/flux-system/flux-system > Kustomization/flux-system/web\n  note: Nothing that the head renders mounts it.\n  fix: to keep it, annotate it with kustomize.toolkit.fluxcd.io/prune: disabled in an earlier merge. To delete the object and keep what it holds, first set persistentVolumeReclaimPolicy: Retain on the PersistentVolume behind each claim; wait until that is in the cluster, then merge this change. If it is meant to go, take a backup first\n  if this is meant, put this in the description or in a commit message:\n  Prunecheck-Accept: data-loss PersistentVolumeClaim/web/uploads"
  },
  "immutable-change": {
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -8,3 +8,3 @@\n     matchLabels: &a1\n-      app: web\n+      app: frontend\n   template:",
    output: 'apps/web/web.yaml:9: error: the API server would refuse the update of Deployment/web/web [immutable-change]\n  9 |       app: frontend\n  variants: prod\n  spec.selector cannot be changed: {"matchLabels":{"app":"web"}} -> {"matchLabels":{"app":"frontend"}}\n  result: stops Kustomization/flux-system/web\n  fix: give the object a new name, or annotate it with kustomize.toolkit.fluxcd.io/force: enabled to have it deleted and made anew'
  },
  "ignored-field": {
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -16 +16,2 @@\n           image: web:1\n+  replica: 3",
    output: 'apps/web/web.yaml:17: warning: a setting of Deployment/web/web would be dropped without a word [ignored-field]\n  17 |   replica: 3\n  variants: prod\n  why: unknown field "spec.replica"\n  result: the apply succeeds, and the setting has no effect\n  fix: did you mean "replicas"?'
  },
  "missing-reference": {
    diff: "--- clusters/prod/web.yaml\n+++ clusters/prod/web.yaml\n@@ -13 +13,3 @@\n     namespace: flux-system\n+  dependsOn:\n+    - name: qeue",
    output: "clusters/prod/web.yaml:15: error: Kustomization/flux-system/web needs Kustomization/flux-system/qeue, which nothing in Git makes [missing-reference]\n  15 |     - name: qeue\n  variants: prod\n  why: its dependsOn names it\n  note: Did you mean `queue`?\n  result: stops Kustomization/flux-system/web\n  fix: correct the reference, or add Kustomization/flux-system/qeue"
  },
  "dangling-dependency": {
    given: "The Kustomization `web` has `dependsOn: [{name: queue}]`.",
    diff: "--- clusters/prod/queue.yaml\n+++ /dev/null\n@@ -1,13 +0,0 @@\n-apiVersion: kustomize.toolkit.fluxcd.io/v1\n-kind: Kustomization\n-metadata:\n-  name: queue\n-  namespace: flux-system\n-spec:\n-  interval: 5m\n-  path: ./apps/queue\n-  prune: true\n-  sourceRef:\n-    kind: GitRepository\n-    name: flux-system\n-    namespace: flux-system",
    output: "clusters/prod/queue.yaml:4 (base): error: Kustomization/flux-system/web still needs Kustomization/flux-system/queue, which the change deletes [dangling-dependency]\n  4 |   name: queue\n  variants: prod\n  why: its dependsOn names it\n  result: stops Kustomization/flux-system/web\n  fix: remove queue from its dependsOn, or keep Kustomization/flux-system/queue"
  },
  deadlock: {
    given: "The Kustomization `web` has `dependsOn: [{name: queue}]`.",
    diff: "--- clusters/prod/queue.yaml\n+++ clusters/prod/queue.yaml\n@@ -13 +13,3 @@\n     namespace: flux-system\n+  dependsOn:\n+    - name: web",
    output: "clusters/prod/queue.yaml:14: error: Kustomization/flux-system/queue and Kustomization/flux-system/web wait for each other [deadlock]\n  14 |   dependsOn:\n  variants: prod\n  why: Kustomization/flux-system/queue depends on Kustomization/flux-system/web\n  why: Kustomization/flux-system/web depends on Kustomization/flux-system/queue\n  result: stops Kustomization/flux-system/queue, Kustomization/flux-system/web\n  fix: drop one of the `dependsOn` entries"
  },
  "ownership-conflict": {
    given: "The Kustomization `web` applies the ConfigMap `plain`.",
    diff: '--- /dev/null\n+++ apps/mail/plain.yaml\n@@ -0,0 +1,7 @@\n+apiVersion: v1\n+kind: ConfigMap\n+metadata:\n+  name: plain\n+  namespace: web\n+data:\n+  a: "1"',
    output: "apps/mail/plain.yaml:4: warning: ConfigMap/web/plain is applied by more than one unit [ownership-conflict]\n  4 |   name: plain\n  variants: prod\n  owners: Kustomization/flux-system/web, Kustomization/flux-system/mail\n  result: each takes it from the other, and the one that drops it may delete it for both\n  fix: give one of the objects another name, or leave it to one unit"
  },
  "unset-variable": {
    given: "The Kustomization `web` substitutes the variable `DOMAIN`.",
    diff: '--- apps/web/plain.yaml\n+++ apps/web/plain.yaml\n@@ -6,2 +6,2 @@\n data:\n-  a: "1"\n+  a: www.${DOMIAN}',
    output: "apps/web/plain.yaml:7: warning: ${DOMIAN} is not set in Kustomization/flux-system/web [unset-variable]\n  7 |   a: www.${DOMIAN}\n  variants: prod\n  at: data.a of ConfigMap/plain\n  why: its postBuild has no such variable\n  note: Did you mean `DOMAIN`?\n  result: Flux puts an empty text in its place\n  fix: set DOMIAN under its postBuild.substitute; write `${DOMIAN:=}` for a blank, or `$${DOMIAN}` to keep the text"
  },
  "unused-file": {
    diff: '--- /dev/null\n+++ apps/web/mail.yaml\n@@ -0,0 +1,7 @@\n+apiVersion: v1\n+kind: ConfigMap\n+metadata:\n+  name: mail\n+  namespace: web\n+data:\n+  a: "1"',
    output: "apps/web/mail.yaml:1: warning: apps/web/mail.yaml is listed nowhere [unused-file]\n  1 | apiVersion: v1\n  variants: prod\n  result: Flux applies nothing of it\n  fix: add to `resources` in apps/web/kustomization.yaml\n  - ./mail.yaml"
  },
  "unused-value": {
    diff: "--- apps/web/shop.yaml\n+++ apps/web/shop.yaml\n@@ -16,2 +16,2 @@\n   values:\n-    replicaCount: 1\n+    replicaCont: 3",
    output: "apps/web/shop.yaml:17: warning: HelmRelease/web/shop sets replicaCont, which the chart shop 1.0.0 does not know [unused-value]\n  17 |     replicaCont: 3\n  variants: prod\n  result: Helm ignores it, and the chart's defaults apply\n  fix: did you mean replicaCount for replicaCont?"
  },
  "missing-image": {
    given: "The registry has the tags 1.0 and 1.1.",
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -16,2 +16,2 @@\n         - name: web\n-          image: registry.example.org/web:1.0\n+          image: registry.example.org/web:1.10",
    output: "apps/web/web.yaml:17: warning: Deployment/web/web uses the image registry.example.org/web:1.10, which is not in its registry [missing-image]\n  17 |           image: registry.example.org/web:1.10\n  variants: prod\n  result: its new Pods stay in ImagePullBackOff\n  fix: correct the name or tag, or push the image before the merge"
  },
  "notable-change": {
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -15,2 +15,2 @@\n         - name: web\n-          image: postgres:16.4\n+          image: postgres:17.0",
    output: "apps/web/web.yaml:16: notice: Deployment/web/web moves to a new major version of the image postgres: 16.4 to 17.0 [notable-change]\n  16 |           image: postgres:17.0\n  variants: prod\n  result: it may need other settings or a migration; read its release notes"
  },
  "not-rendered": {
    given: "The check runs with `--offline`.",
    diff: "--- apps/web/cache.yaml\n+++ apps/web/cache.yaml\n@@ -10,3 +10,3 @@\n       chart: cache\n-      version: 1.4.0\n+      version: 1.5.0\n       sourceRef:",
    output: "apps/web/cache.yaml:11: warning: HelmRelease/web/cache changes, but could not be rendered, so what it deletes is not known [not-rendered]\n  11 |       version: 1.5.0\n  variants: prod\n  why: HelmRepository/web/charts: charts.example.invalid is not contacted under --offline\n  fix: run without --offline, or map the source to a local folder under `sources` in .prunecheck.yaml"
  },
  "expectation-failed": {
    given: "The configuration expects `object.spec.replicas >= 2` of `Deployment/web/web`.",
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -16,2 +16,2 @@\n           image: web:1\n-  replicas: 2\n+  replicas: 1",
    output: 'apps/web/web.yaml:17: error: expectation "web survives a drain" does not hold [expectation-failed]\n  17 |   replicas: 1\n  variants: prod\n  expected of Deployment/web/web: object.spec.replicas >= 2\n  found: object.spec.replicas is 1'
  },
  "changelog-missing": {
    given: "The configuration has `changelog: {sections: [dns]}`.",
    description: "Tidy up.",
    output: "error: The description has no changelog entry. An entry stands between a line ```changes and a line ```, and has section, type and summary. [changelog-missing]\n  fix: add an entry to the description, such as\n  ```changes\n  section: dns\n  type: chore\n  summary: No rendered object changes.\n  ```"
  },
  "changelog-invalid": {
    given: "The configuration has `changelog: {sections: [dns]}`.",
    description: "```changes\nsection: dns\ntype: chores\nsummary: Drop dns on kubeadm.\n```",
    output: 'error: line 3 of the description: unknown type "chores"; did you mean "chore"? The choices are fix, feature, chore, docs. [changelog-invalid]'
  },
  "changelog-understated": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one. A hook cleans it up.",
    diff: "--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    description: "```changes\nsection: dns\ntype: chore\nsummary: Drop dns on kubeadm.\n```",
    output: "charts/platform/values.yaml:4: error: Kustomization/system/dns is protected and removed, but no changelog entry has a high impact [changelog-understated]\n  4 |     providers: [rke2]\n  variants: kubeadm\n  fix: set impact_level: high on the entry, and say under impact what operators must know"
  },
  "unknown-variant": {
    given: "The configuration has `descriptionVariants: {symbols: {\u{1F680}: provider}}`.",
    description: "- [x] \u{1F680} rke",
    output: 'warning: line 1 of the description: unknown provider "rke"; did you mean "rke2"? The choices are kubeadm, rke2. [unknown-variant]'
  },
  "expired-waiver": {
    given: "The configuration waives `data-loss` with `until: 2020-01-31`.",
    output: ".prunecheck.yaml:4: warning: the waiver of data-loss expired after 2020-01-31 [expired-waiver]\n  its reason was: Previews hold no data.\n  fix: delete the entry, or move its date"
  },
  "unused-waiver": {
    diff: '--- apps/web/plain.yaml\n+++ /dev/null\n@@ -1,7 +0,0 @@\n-apiVersion: v1\n-kind: ConfigMap\n-metadata:\n-  name: plain\n-  namespace: web\n-data:\n-  a: "1"',
    description: "Prunecheck-Accept: dataloss PersistentVolumeClaim/web/uploads",
    output: `notice: "Prunecheck-Accept: dataloss PersistentVolumeClaim/web/uploads" in the description accepts no finding [unused-waiver]
  why: the line must start with a rule's id; did you mean "data-loss"?`
  },
  "weakened-check": {
    diff: "--- .prunecheck.yaml\n+++ .prunecheck.yaml\n@@ -1,2 +1,2 @@\n rules:\n-  data-loss: warning\n+  data-loss: notice",
    output: ".prunecheck.yaml:2: warning: this change lowers data-loss from warning to notice [weakened-check]"
  }
};

// src/rules/shared/manual.ts
function manualOf({ id, severity, summary, explanation }) {
  const { given, diff: diff2, description, output } = examples_default[id] ?? { output: "" };
  const block = (title, text2) => text2 && `${title}
${text2.replace(/^(?=.)/gm, "    ")}`;
  const parts = [
    `${id} (${severity})
${summary}`,
    explanation,
    `Example. ${given ?? ""}`.trim(),
    block("The change:", diff2),
    block("The description:", description),
    block("The finding:", output)
  ];
  return parts.filter(Boolean).join("\n\n");
}

// src/cli/commands/explain.ts
function define4(program2) {
  program2.command("explain").description("say what a rule means and how to resolve it; without a rule, list them all").argument("[rule]", "a rule's id, such as blocked-removal").action(explain);
}
function explain(typed) {
  if (typed === void 0) {
    const width = Math.max(...RULE_IDS.map((id) => id.length));
    for (const { id, severity, summary } of RULES)
      console.log(`${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}`);
    return;
  }
  const rule = RULES.find(({ id }) => id === typed.toLowerCase());
  if (!rule) {
    const guess = nearest(typed, RULE_IDS);
    const hint = guess ? `did you mean "${guess}"?` : `the rules are ${RULE_IDS.join(", ")}`;
    throw new CheckError(`there is no rule "${typed}"; ${hint}`);
  }
  console.log(manualOf(rule));
}

// src/cli/commands/fix.ts
var fix_exports = {};
__export(fix_exports, {
  define: () => define5
});

// src/fix/text.ts
var lines = (...parts) => parts.flat().join("\n");
var on = (variants) => variants.length > 0 ? ` (on ${variants.join(", ")})` : "";
var indented = (parts) => parts.map((part) => `  ${part.replaceAll("\n", "\n    ")}`);
function fixText({ hooks, manual, findings }, { dryRun = false }) {
  const others = findings.filter(({ rule, severity }) => rule !== blockedRemoval.id && severity !== "notice");
  const paragraphs = [
    ...hooks.map((hook) => hookText(hook, dryRun ? "Would write" : "Wrote")),
    ...manual.map(manualText),
    ...hooks.length + manual.length === 0 ? ["prunecheck check reports no blocked removal, so there is nothing to write."] : [],
    ...others.length > 0 ? [lines("prunecheck check also reports:", indented(others.map(headline)))] : []
  ];
  return inert(`${paragraphs.join("\n\n")}
`);
}
function hookText({ file, changes, notes, warning }, verb) {
  return lines(
    `${verb} ${file}, which passed the rehearsal:`,
    indented(
      changes.map(({ object, edits, variants }) => `${formatRef(object)}: ${describeEdits(edits)}${on(variants)}`)
    ),
    indented(warning ? [`warning: ${warning}`] : []),
    indented(notes.map((note) => `note: ${note}`))
  );
}
function manualText({ object, variants, reason, steps, warning, alternatives }) {
  return lines(
    `No hook for the removal of ${formatRef(object)}${on(variants)}:`,
    indented([`why: ${reason}`]),
    indented(steps.map((step, index) => `${index + 1}. ${step}`)),
    indented(warning ? [`warning: ${warning}`] : []),
    indented(alternatives.map((alternative) => `or: ${alternative}`))
  );
}
function headline(finding) {
  return `${finding.severity}: ${explanationOf(finding).headline}${on(finding.variants)} [${finding.rule}]`;
}

// src/cli/commands/fix.ts
function define5(program2) {
  withChangeFlags(program2.command("fix")).description("write the hook that lets each blocked removal through, or list the steps where no hook can").option("--image <image>", "the hook's image, which needs kubectl (default: registry.k8s.io/kubectl)").option("--dry-run", "print the hook instead of writing it").addOption(failOnOption("the lowest severity of a remaining finding that gives exit code 1")).action(run4);
}
async function run4(flags) {
  const { image, dryRun } = flags;
  const result = await fix({ ...checkOptions(flags), image, dryRun });
  process.exitCode = fails(result, flags.failOn) ? 1 : 0;
  for (const { file, content } of dryRun ? result.hooks : []) {
    process.stdout.write(result.hooks.length > 1 ? `${inert(`==> ${file} <==`)}
${content}` : content);
  }
  (dryRun ? process.stderr : process.stdout).write(fixText(result, { dryRun }));
}

// src/cli/commands/init.ts
var init_exports = {};
__export(init_exports, {
  define: () => define6
});
import { existsSync as existsSync2 } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/config/starter.ts
var INSTALLED_SCHEMA = "./node_modules/prunecheck/dist/prunecheck.schema.json";
var OPENING = `version: 1

# The clusters to rehearse. While this list is here, a new cluster has to be added to it.
`;
var SUGGESTIONS = `
# Objects that live in the cluster but not in Git, such as policies and variables.
# existing: [ci/cluster-state/*.yaml]

# Objects that must never be deleted, whether or not a policy guards them.
# protect:
#   - objects: [PersistentVolumeClaim/**]
#     message: Back the volume up first.

# Releases that clusters still upgrade from.
# upgradeFrom: ["v1.*"]

# rules:
#   orphaned-object: warning
`;
function sourcesSection(entries) {
  if (entries.length === 0) return "";
  const lines2 = entries.map(({ key, folder, why, isOff }) => {
    const value = /^(self|skip)$/.test(folder) ? `./${folder}` : folder || "self";
    const line = `${printYaml({ [key]: value }).trim()} # ${why}`.replace(/\s+/g, " ");
    return `  ${isOff ? "# " : ""}${line}
`;
  });
  return `
# The Flux sources that are this repository, or folders of it.
sources:
${lines2.join("")}`;
}
function starterConfig(discovered, { hasSchema = false, sources = [] } = {}) {
  const literal = (text2) => text2.replace(/\$\{[^{}]*\}/g, (reference) => `$${reference}`);
  const variants = discovered.map(({ name, root }) => ({
    name: literal(name),
    [root.kind]: literal(root.kind === "path" ? root.path : root.chart) || "."
  }));
  const pointer = hasSchema ? `# yaml-language-server: $schema=${INSTALLED_SCHEMA}
` : "";
  return pointer + OPENING + printYaml({ variants }) + sourcesSection(sources) + SUGGESTIONS;
}

// src/cli/commands/init.ts
function define6(program2) {
  program2.command("init").description("write a .prunecheck.yaml that names the repository's clusters and its own sources").option("--dir <folder>", "look in this folder instead of the git work tree").option("--dry-run", "print the file instead of writing it").option("--schema", "print the file's JSON Schema instead, for editors").action((flags) => flags.schema ? printSchema() : init(flags));
}
async function printSchema() {
  const { configurationSchema } = await import("./schema-FP3FRBZX.js");
  console.log(JSON.stringify(configurationSchema(), null, 2));
}
async function init({ dir, dryRun }) {
  const sides = await openHead({ headDir: dir, offline: true }, "--dir");
  const { root, head } = sides;
  const variants = await discoverVariants(head.tree);
  if (variants.length === 0) throw new CheckError(NOTHING_DISCOVERED);
  const { neededSources } = await import("./needed-sources-J36L4FFO.js");
  const sources = await neededSources(sides).catch((error) => {
    if (!(error instanceof CheckError)) throw error;
    say(`\`sources\` is left out, since the clusters could not be rendered: ${error.message}`);
    return [];
  });
  const text2 = starterConfig(variants, { hasSchema: existsSync2(join(root, INSTALLED_SCHEMA)), sources });
  if (dryRun) {
    process.stdout.write(inert(text2));
    return;
  }
  await writeFile(join(root, CONFIG_FILE), text2, { flag: "wx" }).catch((error) => {
    const exists = error.code === "EEXIST";
    const reason = exists ? "already exists; --dry-run shows what would be written" : messageOf(error);
    throw new CheckError(reason, { file: CONFIG_FILE });
  });
  const names = variants.map(({ name }) => name).join(", ");
  console.log(inert(`Wrote ${CONFIG_FILE} with ${plural(variants.length, "variant")}: ${names}`));
}

// src/cli/commands/merge.ts
var merge_exports = {};
__export(merge_exports, {
  define: () => define7
});
function define7(program2) {
  withReportFlags(program2.command("merge")).description("join the JSON reports of shards into the report that one run would give").argument("<reports...>", "the JSON report of each shard").action(async (files, flags) => {
    const merged = Promise.all(files.map(readReport)).then(mergeReports);
    await deliver(await merged.catch((error) => announceFailure(error, flags)), flags);
  });
}

// src/cli/commands/pre-push.ts
var pre_push_exports = {};
__export(pre_push_exports, {
  define: () => define8
});
import { realpathSync } from "node:fs";

// src/forges/pre-push-install.ts
import { chmodSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve as resolve2 } from "node:path";
async function writeHook(cwd, program2, flags) {
  const { root } = await Repository.open(cwd, { offline: true });
  const git = new Git(root, true);
  const file = resolve2(root, (await git.output(["rev-parse", "--git-path", "hooks"])).trim(), "pre-push");
  const setting = await git.answer(["config", "--show-scope", "core.hooksPath"]);
  const command = ["pre-push", ...flags].map(quote).join(" ");
  if (/\.husky[\\/]_[\\/]pre-push$/.test(file)) {
    throw new CheckError(`husky manages the hooks; add this line to .husky/pre-push:
  prunecheck ${command} "$@"`);
  }
  if (!mayWrite(file)) {
    const advice = `add this line to it, before anything that reads standard input:
  prunecheck ${command} "$@" || exit`;
    throw new CheckError(`${file} already exists and is left as it is; ${advice}`);
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, signed(launcher(program2, command)));
    chmodSync(file, 493);
  } catch (error) {
    throw new CheckError(`cannot write the hook: ${messageOf(error)}`);
  }
  return { file, shared: /^(global|system)\t[/~]/.test(setting ?? "") };
}
function launcher(program2, command) {
  return [
    `if ${program2.map((path) => `[ -f ${quote(path)} ]`).join(" && ")}; then`,
    `  exec ${program2.map(quote).join(" ")} ${command} -- "$@"`,
    "fi",
    `exec prunecheck ${command} -- "$@"
`
  ].join("\n");
}
function signed(body) {
  return `#!/bin/sh
# Written by "prunecheck pre-push install" (${digest(body).slice(0, 12)}).
${body}`;
}
function mayWrite(file) {
  let existing;
  try {
    existing = lstatSync(file);
  } catch {
    return true;
  }
  if (!existing.isFile()) return false;
  const script = readFileSync(file, "utf8");
  return script === signed(script.split("\n").slice(2).join("\n"));
}
function quote(word) {
  return /^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// src/forges/pre-push.ts
import { text } from "node:stream/consumers";
async function readUpdates(env, stdin) {
  const pushed = env.PRE_COMMIT_TO_REF || env.PRE_COMMIT_LOCAL_BRANCH;
  if (pushed) return [{ name: env.PRE_COMMIT_REMOTE_BRANCH || pushed, pushed, previous: env.PRE_COMMIT_FROM_REF }];
  if (env.PRE_COMMIT || stdin.isTTY) return [{ name: "HEAD", pushed: "HEAD", previous: void 0 }];
  const lines2 = (await text(stdin)).split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines2.map(parseUpdate);
}
function parseUpdate(line) {
  const [, pushed, name, previous] = / ([0-9a-f]{40,64}) (\S+) ([0-9a-f]{40,64})$/.exec(line) ?? [];
  if (name === void 0) throw new CheckError(`standard input is not what git gives a pre-push hook: ${line}`);
  return { name, pushed: commitOrNothing(pushed), previous: commitOrNothing(previous) };
}
async function planPush(repository, updates, options) {
  const target = options.target ?? await attempt(repository.defaultBranch(options.remote));
  const planned = /* @__PURE__ */ new Map();
  const steps = [];
  for (const update of updates) {
    const { name } = update;
    const pair = await pairFor(repository, update, target, options.remote);
    if (typeof pair === "string") {
      steps.push({ name, skipped: pair });
      continue;
    }
    const same = planned.get(pair.base + pair.head);
    if (same === void 0) planned.set(pair.base + pair.head, name);
    steps.push(same === void 0 ? { name, ...pair } : { name, skipped: `it is the same change as ${same}` });
  }
  return steps;
}
async function pairFor(repository, { name, pushed, previous }, target, remote = "origin") {
  if (pushed === void 0) return "it is being deleted";
  const git = new Git(repository.root, true);
  const head = await git.answer(["rev-parse", "--verify", "--quiet", "--end-of-options", `${pushed}^{commit}`]);
  if (head === void 0) return "it does not name a commit";
  const branch = name.replace(/^refs\/heads\//, "");
  const movesTarget = target instanceof CheckError || [name, branch, `${remote}/${branch}`, `origin/${branch}`].includes(target);
  const tip = movesTarget && previous !== void 0 ? await attempt(repository.resolve(previous)) : void 0;
  if (typeof tip === "string") return { base: tip, head };
  if (target instanceof CheckError) {
    if (await git.answer(["for-each-ref", "--count=1", `refs/remotes/${remote}`])) throw target;
    return "the remote has no branch yet to compare it with";
  }
  const base = await attempt(repository.mergeBase(await repository.resolve(target), head));
  if (base === head) return `it adds nothing to ${target}`;
  if (typeof base === "string") return { base, head };
  if (await git.answer(["rev-parse", "--is-shallow-repository"]) === "true") throw base;
  return `it shares no history with ${target}`;
}

// src/cli/commands/pre-push.ts
function define8(program2) {
  const hook = withFlags(program2.command("pre-push")).description("check the commits that git is about to push; for use as a pre-push hook").argument("[remote]", "the remote's name, as git gives it").argument("[url]", "the remote's address, as git gives it").action(guardPush);
  withFlags(hook.command("install")).description("write the hook, with these flags, into git's hook folder").action((_flags, install) => installHook([hook, install].flatMap(typedFlags)));
}
function withFlags(command) {
  return command.option("--base <ref>", "the branch that changes are merged into (default: the remote's default branch)").option("--config <file>", "a configuration file that serves both sides").option("--variant <glob>", "check only these variants (repeatable)", repeated).option("--offline", "use no network at all").addOption(failOnOption("the lowest severity that stops the push")).option("--no-cache", "neither read nor write the cache of renders");
}
function typedFlags(command) {
  const typed = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
  return typed.flatMap((option) => {
    const flag = `--${option.name()}`;
    const values = [command.getOptionValue(option.attributeName())].flat();
    return option.required ? values.map((value) => `${flag}=${value}`) : flag;
  });
}
async function guardPush(remote, _url, flags) {
  try {
    process.exitCode = await pushFails(remote ?? process.env.PRE_COMMIT_REMOTE_NAME, flags) ? 1 : 0;
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    say(error.message);
    process.exitCode = 2;
  }
  if (process.exitCode !== 0) say('the push is stopped; "git push --no-verify" skips this check');
}
async function pushFails(remote, flags) {
  const { base: target, config, variant: variants, offline, failOn, cache } = flags;
  const updates = await readUpdates(process.env, process.stdin);
  if (updates.length === 0) return false;
  const repository = await Repository.open(process.cwd(), { offline });
  const steps = await planPush(repository, updates, { remote, target });
  repository.close();
  let failed = false;
  for (const step of steps) {
    if ("skipped" in step) {
      say(`${step.name} is not checked: ${step.skipped}`);
      continue;
    }
    const { base, head, name } = step;
    say(`checking ${name} (${base.slice(0, 8)}..${head.slice(0, 8)})`);
    const report = await check({
      base,
      exactBase: true,
      target,
      head,
      config,
      variants,
      offline,
      cache,
      progress: say
    });
    process.stdout.write(formatText(report, { color: useColor() }));
    failed ||= fails(report, failOn);
  }
  return failed;
}
async function installHook(flags) {
  const program2 = [process.execPath, realpathSync(process.argv[1] ?? "")];
  const { file, shared } = await writeHook(process.cwd(), program2, flags);
  console.log(inert(`Installed ${file}`));
  if (shared) say("core.hooksPath is set outside this repository, so your other repositories will run the hook too");
}

// src/cli/commands/render.ts
var render_exports = {};
__export(render_exports, {
  define: () => define9
});

// src/pipeline/render.ts
function render(options, view, choice) {
  return withRun(options, (run6) => renderHead(run6, view, choice), openHead);
}
async function renderHead(run6, view, choice) {
  const { chosen } = await selectVariants(run6);
  const [variant] = chosen;
  if (!variant || chosen.length > 1) {
    const names = chosen.map(({ name }) => name).join(", ");
    throw new CheckError(`render prints one variant; choose with --variant from ${names}`);
  }
  const headInputs = await headInputsOf(run6, variant);
  const plan = await planRecognising(headInputs, (inputs) => planBase(inputs, CONTROLLERS));
  requireRenderedHead({ base: plan.root?.failure ? new Plan() : plan, head: plan, headInputs });
  const units = plan.realUnits().map(({ unit }) => unit);
  const filter = { ...view, units: chooseUnits(units, choice) };
  const notRendered = coverageOf(plan).notRendered.filter(({ object }) => selectsUnit(filter, object));
  requireNoFaultIn(
    variant.name,
    plan,
    notRendered.map(({ object }) => object)
  );
  const redact = await run6.services.secrets.readyFor();
  return {
    objects: ownedObjects(plan).filter((owned) => selects(filter, owned)).map((owned) => ({ ...owned, object: maskObject(owned.object, redact) })),
    notRendered
  };
}

// src/report/render-yaml.ts
function formatObjects(objects) {
  return objects.map(({ object, owner }) => {
    const source = owner ? `# Rendered by ${inert(formatRef(owner)).replaceAll("\n", " ")}
` : "";
    const yaml = printYaml(object);
    return `---
${source}${inert(yaml) === yaml ? yaml : inertJson(object)}`;
  }).join("");
}

// src/cli/commands/render.ts
var MOST_WARNINGS = 5;
function define9(program2) {
  withFilterFlags(withHeadFlags(program2.command("render"))).description("print the rendered objects of one variant, with Secret values masked").addOption(new Option("--format <format>", "output format").choices(["yaml", "json"]).default("yaml")).option("--images", "print only the images that the objects name, one a line").option("--strict", "list every unit that is not rendered, and exit with 1 if there is one").action(run5);
}
async function run5(flags) {
  const { objects, notRendered } = await render(checkOptions(flags), objectFilter(flags), unitChoice(flags));
  const items = objects.map(({ object }) => object);
  if (flags.images) {
    const images = items.flatMap((object) => [...imagesOf(object).values()]);
    printImages(images, flags.format);
  } else {
    const list = { apiVersion: "v1", kind: "List", items };
    process.stdout.write(flags.format === "json" ? inertJson(list) : formatObjects(objects));
  }
  if (flags.strict || notRendered.length <= MOST_WARNINGS) warnOfUnrendered(notRendered);
  else say(`${notRendered.length} units are not rendered; --strict lists them`);
  if (flags.strict && notRendered.length > 0) process.exitCode = 1;
}

// src/cli/commands/tools.ts
var tools_exports = {};
__export(tools_exports, {
  define: () => define10
});
function define10(program2) {
  const tools = program2.command("tools").description("find or install helm and kustomize");
  tools.command("install").description("install the pinned version of each program that is missing or unusable").option("--force", "install the pinned versions even where a usable program is found").action(installTools);
  tools.command("status").description("show which programs a check would use; exits with 1 if one is missing or unusable").addOption(new Option("--format <format>", "output format").choices(["text", "json"]).default("text")).action(showStatus);
}
async function installTools({ force }) {
  const { install } = await import("./install-5NYW537W.js");
  for (const name of TOOL_NAMES) {
    const found = force ? void 0 : await locate(name);
    if (found && "problem" in found && found.source === "variable") throw new CheckError(found.problem);
    const tool = found && "path" in found ? found : await install(name, (line) => console.error(inert(line)));
    console.log(inert(`${name} ${tool.version}: ${tool.path} (${tool.source})`));
  }
}
async function showStatus({ format }) {
  const tools = await Promise.all(
    TOOL_NAMES.map(async (name) => {
      const found = await locate(name) ?? { problem: 'not found; run "prunecheck tools install"' };
      return [name, { ...found, pinned: CATALOG[name].pinned }];
    })
  );
  const lines2 = tools.map(
    ([name, tool]) => "path" in tool ? `${name} ${tool.version}: ${tool.path} (${tool.source})` : `${name}: ${tool.problem}`
  );
  console.log(format === "json" ? JSON.stringify(Object.fromEntries(tools), null, 2) : inert(lines2.join("\n")));
  process.exitCode = tools.every(([, tool]) => "path" in tool) ? 0 : 1;
}

// src/cli/program.ts
var COMMANDS = [check_exports, diff_exports, render_exports, fix_exports, changelog_exports, init_exports, explain_exports, pre_push_exports, merge_exports, tools_exports];
async function runProgram(argv) {
  const program2 = new Command("prunecheck").description("Rehearses a merge to a Flux repository, and says what would fail, hang or be destroyed.").version(package_default.version).showHelpAfterError("Add --help for the usage.").exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
  for (const { define: define11 } of COMMANDS) define11(program2);
  await program2.parseAsync(argv);
}
export {
  runProgram
};
