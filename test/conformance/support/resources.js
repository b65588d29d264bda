// Objects on the real API server.
import { Kinds } from "../../../src/kube/kinds.js";
import { refOf } from "../../../src/kube/object.js";

const kinds = new Kinds();

export const pluralOf = (object) => kinds.describe(refOf(object)).plural;

export function collectionPath(object) {
  const { apiVersion, metadata } = object;
  const place = metadata.namespace ? `/namespaces/${metadata.namespace}` : "";
  return `/${apiVersion.includes("/") ? "apis" : "api"}/${apiVersion}${place}/${pluralOf(object)}`;
}

export const objectPath = (object) => `${collectionPath(object)}/${object.metadata.name}`;

/** A server-side apply, as Flux sends it. */
export function apply(server, object, { dryRun = false, as } = {}) {
  const query = `fieldManager=test&force=true${dryRun ? "&dryRun=All" : ""}`;
  return server.request("PATCH", `${objectPath(object)}?${query}`, object, { as, patchType: "apply-patch+yaml" });
}

export function applyAll(server, objects) {
  return Promise.all(
    objects.map(async (object) => {
      const { status, body } = await apply(server, object);
      if (status >= 300) throw new Error(`The server refuses ${object.kind} ${object.metadata.name}: ${body.message}`);
    }),
  );
}
