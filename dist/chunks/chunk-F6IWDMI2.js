import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  HttpError,
  MIB,
  isRateLimit,
  retryAfterMs
} from "./chunk-6WIIXXND.js";

// src/forges/limits.ts
var REQUEST_SECONDS = 15;
var MAX_ANSWER_BYTES = 128 * MIB;
var ATTEMPTS = 3;
var LONGEST_WAIT_SECONDS = 10;
var COMMENTS_PER_PAGE = 100;
var COMMENT_PAGES = 50;
var MAX_PUSHED_COMMITS = 100;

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
  static fromAnswer(reply) {
    const { status } = reply;
    const asked = retryAfterMs(reply);
    const wait = asked !== void 0 && asked <= LONGEST_WAIT_SECONDS * 1e3 ? asked / 1e3 : void 0;
    if (isRateLimit(reply)) return new _ApiError(`the API's rate limit is used up (HTTP ${status})`, false, wait);
    const message = `the API answered HTTP ${status}`;
    if (status >= 500) return new _ApiError(message, false, asked === void 0 ? 0.5 : wait);
    return new _ApiError(message, [401, 403, 404].includes(status));
  }
  static noAnswer(reason) {
    return new _ApiError(`the API did not answer (${reason})`);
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
async function* allPages(api, path, filter) {
  let query = `?per_page=${COMMENTS_PER_PAGE}${filter ? `&${filter}` : ""}`;
  for (let page = 1; query !== void 0; page++) {
    if (page > COMMENT_PAGES) throw new Error(`there are more than ${COMMENT_PAGES} pages`);
    const { data, link = "" } = await api("GET", path + query);
    if (!Array.isArray(data)) throw new Error("the API did not answer with a list");
    yield* data;
    query = /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(link)?.[1];
  }
}
async function requestApi(address, request, exchange) {
  if (!URL.canParse(address)) throw ApiError.noAnswer("its address is not a URL");
  const limits = { compressible: true, maxBytes: MAX_ANSWER_BYTES, timeoutMs: REQUEST_SECONDS * 1e3 };
  const reply = await exchange(new URL(address), { ...request, ...limits }).catch((error) => {
    throw error instanceof HttpError ? ApiError.noAnswer(error.message) : error;
  });
  if (reply.status >= 300) throw ApiError.fromAnswer(reply);
  return reply;
}

export {
  MAX_PUSHED_COMMITS,
  ApiError,
  isRefusal,
  withRetries,
  allPages,
  requestApi
};
