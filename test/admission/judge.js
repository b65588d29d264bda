// Sends one request through the in-memory cluster's door, with admission behind it.
import { Admission } from "../../src/admission/admission.js";
import { ApiServer } from "../../src/cluster/api-server.js";
import { ObjectStore } from "../../src/cluster/store.js";
import { asStored } from "../../src/cluster/stored-form.js";
import { refOf } from "../../src/kube/object.js";
import { serviceAccountUser } from "../../src/kube/user.js";

export const FLUX = serviceAccountUser("flux-system", "kustomize-controller");

/** As if read from a file, where no key holds `undefined`. */
const parsed = (object) => JSON.parse(JSON.stringify(object));

/**
 * Returns a function that deletes an object in a cluster of these others, or updates it if `becomes` is given.
 * It resolves to the `outcome` (allowed, denied or unknown), with the first `guard` that objects and its `message`.
 */
export function clusterOf(others, { protect = [] } = {}) {
  const store = new ObjectStore(others.map((object) => asStored(parsed(object))));
  const admission = new Admission(store, { protect });
  const cluster = new ApiServer(store, { admission });
  return async (subject, { becomes, verb = becomes ? "update" : "delete", user = FLUX, collection } = {}) => {
    if (verb !== "create") store.put(asStored(parsed(subject)));
    const request = { verb, ref: refOf(subject), object: parsed(subject), collection };
    if (becomes) request.change = () => parsed(becomes);
    const response = await cluster.request({ user }, { ...request, dryRun: true });
    if (!response.ok && response.reason !== "Denied") throw new Error(response.message);
    const [objection] = response.ok ? response.doubts : (response.denials ?? []);
    if (!objection) return { outcome: "allowed" };
    return { outcome: response.ok ? "unknown" : "denied", guard: objection.guard, message: objection.message };
  };
}

export const judge = (others, subject, options) => clusterOf(others, options)(subject, options);

export const outcome = async (others, subject, options) => (await judge(others, subject, options)).outcome;
