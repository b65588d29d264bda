import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  messageOf
} from "./chunk-BYAKE7AR.js";

// src/forges/limits.ts
var REQUEST_SECONDS = 15;
var ATTEMPTS = 3;
var LONGEST_WAIT_SECONDS = 10;
var COMMENTS_PER_PAGE = 100;
var COMMENT_PAGES = 50;

// src/forges/api.ts
import { setTimeout } from "node:timers/promises";
var ApiError = class _ApiError extends Error {
  constructor(message, refused = false, retryInSeconds) {
    super(message);
    this.refused = refused;
    this.retryInSeconds = retryInSeconds;
  }
  refused;
  retryInSeconds;
  static fromAnswer(status, headers) {
    const retryAfter = headers["retry-after"];
    if (status === 429 || status === 403 && (retryAfter !== void 0 || headers["x-ratelimit-remaining"] === "0")) {
      const seconds = Number(retryAfter);
      const wait = seconds <= LONGEST_WAIT_SECONDS ? seconds : void 0;
      return new _ApiError(`the API's rate limit is used up (HTTP ${status})`, false, wait);
    }
    const refused = [401, 403, 404].includes(status);
    return new _ApiError(`the API answered HTTP ${status}`, refused, status >= 500 ? 0.5 : void 0);
  }
  static noAnswer(error, token) {
    const reason = messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error);
    return new _ApiError(`the API did not answer (${reason.replaceAll(token, "***")})`);
  }
};
function isRefusal(error) {
  return error instanceof ApiError && error.refused;
}
async function withRetries(work) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryInSeconds === void 0 || attempt === ATTEMPTS) throw error;
      await setTimeout(error.retryInSeconds * 1e3);
    }
  }
}
async function* allPages(api, path) {
  let query = `?per_page=${COMMENTS_PER_PAGE}`;
  for (let page = 1; query !== void 0; page++) {
    if (page > COMMENT_PAGES) throw new Error(`there are more than ${COMMENT_PAGES} pages of comments`);
    const { data, link = "" } = await api("GET", path + query);
    if (!Array.isArray(data)) throw new Error("the API did not answer with a list");
    yield* data;
    query = /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(link)?.[1];
  }
}

export {
  REQUEST_SECONDS,
  ApiError,
  isRefusal,
  withRetries,
  allPages
};
