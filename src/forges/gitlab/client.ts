import { type Reply, send } from "../../support/http.js";
import { decodeText } from "../../support/text.js";
import { type Api, ApiError, requestApi } from "../api.js";

export function gitlabApi(root: string, header: "PRIVATE-TOKEN" | "JOB-TOKEN", token: string): Api {
  const headers = { "content-type": "application/json", [header]: token };
  return async (method, path, body) => {
    const address = root.replace(/\/$/, "") + path;
    const reply = await requestApi(address, { method, body: body && JSON.stringify(body) }, (url, request) =>
      send(url, { ...request, headers }),
    );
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
