import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/errors.ts
var CheckError = class extends Error {
  constructor(reason, location) {
    super(location ? `${formatLocation(location)}: ${reason}` : reason);
    this.reason = reason;
    this.location = location;
    this.name = "CheckError";
  }
  reason;
  location;
};
var MachineFault = class extends CheckError {
};
function formatLocation({ file, line }) {
  return line === void 0 ? file : `${file}:${line}`;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  CheckError,
  MachineFault,
  formatLocation,
  messageOf
};
