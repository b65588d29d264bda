import { send } from "../../support/http.js";
import { jsonApi } from "../api-request.js";
import type { Api } from "../api.js";

export function gitlabApi(root: string, header: "PRIVATE-TOKEN" | "JOB-TOKEN", token: string): Api {
  return jsonApi(root, (url, request) => send(url, { ...request, headers: { ...request.headers, [header]: token } }));
}
