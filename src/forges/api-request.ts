import { HttpError, type HttpRequest, type Reply } from "../support/http.js";
import { decodeText } from "../support/text.js";
import { type Api, ApiError } from "./api.js";
import { MAX_ANSWER_BYTES, REQUEST_SECONDS } from "./limits.js";

/** A JSON API below `root`. `exchange` sends a request with the forge's token. */
export function jsonApi(root: string, exchange: (url: URL, request: HttpRequest) => Promise<Reply>): Api {
  return async (method, path, body) => {
    const address = root.replace(/\/$/, "") + path;
    if (!URL.canParse(address)) throw ApiError.noAnswer("its address is not a URL");
    const reply = await exchange(new URL(address), {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
      compressible: true,
      maxBytes: MAX_ANSWER_BYTES,
      timeoutMs: REQUEST_SECONDS * 1000,
    }).catch((error: unknown) => {
      throw error instanceof HttpError ? ApiError.noAnswer(error.message) : error;
    });
    if (reply.status >= 300) throw ApiError.fromAnswer(reply);
    return { data: dataIn(reply), link: reply.headers.link };
  };
}

function dataIn({ headers, body }: Reply): unknown {
  const text = decodeText(body);
  try {
    return headers["content-type"]?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw ApiError.noAnswer("what it sent is not JSON");
  }
}
