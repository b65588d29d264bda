// Builds dist/: the bundle, its licence notices, the configuration's JSON Schema and the library's types.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle, root } from "./bundle.js";
import { licenceNotices } from "./notices.js";
import { writeTypes } from "./types.js";

const dist = join(root, "dist");
const write = (file, text) => writeFileSync(join(dist, file), text);

write("THIRD-PARTY-NOTICES.txt", licenceNotices(root, await bundle(dist)));

const { configurationSchema } = await import(pathToFileURL(join(dist, "index.js")));
write("prunecheck.schema.json", `${JSON.stringify(configurationSchema(), null, 2)}\n`);

writeTypes(root, join(dist, "types"));
