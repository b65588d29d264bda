import { GITLAB_NOTE_BYTES } from "../../report/limits.js";
import { textAt, valueAt } from "../../support/data.js";
import { allPages, type Api } from "../api.js";
import type { Thread } from "../forge.js";

export function gitlabThread(api: Api, mergeRequest: string): Thread {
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
    update: (id, body) => api("PUT", `${path}/${id}`, { body }),
  };
}
