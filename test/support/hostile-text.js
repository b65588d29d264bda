/** Text that one channel or another would act on if it were written as it is. */
export const HOSTILE = [
  "::error::forged",
  "first\n  ::stop-commands::token",
  "first\r::add-mask::a",
  "middle ##[error]forged",
  "first\n/close\n/merge",
  "```\n/close\n```\n/close",
  "@octocat @org/team #12 !34 GH-56 ~label %milestone :tada:",
  "`@octocat",
  "`` ` @octocat ``",
  "\\`@octocat\\`",
  '<img src=x onerror="alert(1)"></details></code><!--',
  "[click](https://example.invalid) ![](https://example.invalid) www.example.invalid me@example.invalid",
  "a | b \\| c \\\\| d",
  "# **bold** _slanted_ ~~struck~~ $x^2$ &amp;",
  "1. item\n---\n> quote",
  '"] --> evil["x\nclick n0 href "https://example.invalid"\n%%{init: {}}%%',
  "]]></failure></testcase><testcase name='forged'>",
  "\x1b[2J\x1b]0;title\x07\x9b31m\0\u202e\ud800\uffff",
  "100%0A::error::forged,line=1",
];

/** The lines of a log that GitHub's runner would obey. */
export const workflowCommands = (log) => log.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));

export const TERMINAL_CONTROL = /[^\P{Cc}\t\n]|\p{Bidi_Control}/u;
