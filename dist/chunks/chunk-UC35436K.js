import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Admission,
  ApiServer,
  CONFIG_MAP,
  CONTROLLERS,
  Chart,
  DEFAULT_KUBE_VERSION,
  FileTree,
  REINSTALL,
  blobId,
  blockedRemoval,
  checkRun,
  costOfLifting,
  dataLoss,
  describeObjection,
  describeStep,
  explanationOf,
  flagAt,
  fluxUserOf,
  formatRef,
  fullKubeVersion,
  getOrCreate,
  groupBy,
  holdsUnknown,
  isFields,
  isFile,
  isGuard,
  isKind,
  isLabelKey,
  isLabelValue,
  isReallyDeleted,
  keyOf,
  liveStore,
  lossesBehind,
  memoryFile,
  nameOf,
  openChart,
  origin,
  ownerLabels,
  placeOf,
  protectedIn,
  refKey,
  rehearse,
  repositoryPathOf,
  requireRenderedHead,
  selectVariants,
  serviceAccountUser,
  sortedBy,
  subjectOf,
  uniqueBy,
  weightOf,
  withRun
} from "./chunk-6WIIXXND.js";
import {
  CheckError,
  messageOf
} from "./chunk-3PIFTTRJ.js";

// src/fix/fix.ts
import { resolve } from "node:path";

// src/fix/edit.ts
var FIELDS = ["labels", "annotations"];
var slotOf = ({ field, key }) => `${field} ${key}`;
function withEdits(object, edits) {
  const metadata = { ...object.metadata };
  for (const { field, key, value } of edits) {
    const others = Object.entries(metadata[field] ?? {}).filter(([name]) => name !== key);
    metadata[field] = Object.fromEntries(value === null ? others : [...others, [key, value]]);
  }
  return { ...object, metadata };
}
function metadataPatch(edits) {
  const entries = Array.from(groupBy(edits, ({ field }) => field).entries(), ([field, group]) => {
    return [field, Object.fromEntries(group.map(({ key, value }) => [key, value]))];
  });
  return Object.fromEntries(entries);
}
function describeEdits(edits) {
  const clauses = edits.map(({ field, key, value }) => {
    const subject = `the ${field.slice(0, -1)} "${key}"`;
    return value === null ? `drop ${subject}` : `set ${subject} to ${JSON.stringify(value)}`;
  });
  return clauses.join(" and ");
}

// src/fix/host.ts
var RBAC_GROUP = "rbac.authorization.k8s.io";
function hostOf(start, { base, head }) {
  const { step, notes = [] } = start.cause;
  if (step === REINSTALL) return { reason: notes.join(" ").replace(/\.$/, "") };
  const owner = start.owners.at(-1);
  const unit = owner && base.counterpartIn(head, owner);
  const [release, chart] = [unit?.rendering?.release, unit?.job.chart];
  if (!step.followsUpgradeHooks || !unit || !release || !chart) {
    return { reason: `${describeStep(start)}, and no hook is sure to run before that` };
  }
  const name = formatRef(unit.ref);
  const folder = isFile(chart.place) ? void 0 : repositoryPathOf(chart.place);
  if (folder === void 0) return { reason: `the chart of ${name} is not a folder of this repository` };
  if (flagAt(unit.unit, "spec", "upgrade", "disableHooks")) {
    return { reason: `${name} runs no upgrade hooks`, remedy: `take upgrade.disableHooks out of ${name}` };
  }
  return { unit, release, chart, folder };
}
function outOfReach({ ref, clusterId, stillRendered }, { unit }, { base }) {
  const name = formatRef(ref);
  if (stillRendered) return { reason: `the head still renders ${name}, and a hook must not unprotect what stays` };
  if (clusterId !== unit.clusterId)
    return { reason: `${name} is in another cluster than the hooks of ${formatRef(unit.ref)}` };
  if (holdsUnknown(ref)) {
    const remedy = 'add the ConfigMap or Secret that defines it to "existing"';
    return { reason: `the name of ${name} holds a value that is not known offline`, remedy };
  }
  if (ref.group === RBAC_GROUP) {
    return { reason: `to edit ${name} a hook needs the right to escalate or bind, which is too much to give it` };
  }
  if (base.store.kinds.describe(ref).origin !== "assumed") return void 0;
  return {
    reason: `no CRD in Git defines the kind of ${name}, so its resource name would be a guess`,
    remedy: `add the CRD of ${ref.kind} to "existing"`
  };
}

// src/fix/limits.ts
var MAX_TRIALS = 3e3;
var MAX_VALUE_LENGTH = 253;

// src/fix/candidates.ts
var CONTROL_KEY = /^((kustomize|helm)\.toolkit\.fluxcd\.io|(resourceset\.)?fluxcd\.controlplane\.io|(meta\.)?helm\.sh)\/|^app\.kubernetes\.io\/managed-by$/;
var METADATA_MAP = /^(=\()?(labels|annotations|matchLabels)\)?$/;
var OPERAND = /^(key|values?|default)$/;
var EXPRESSION = /^(expression|jmesPath|list)$/;
var WORD = /'([^']*)'|"([^"]*)"|\b(?:labels|annotations)\.\??(\w+)/g;
var OPERATION = /^(CREATE|UPDATE|DELETE|CONNECT|BACKGROUND)$/;
function sourcesOf({ policy }, cluster, protect) {
  if (!policy) return protect.map(({ selector }) => ({ labelSelector: selector }));
  const names = (text2, name) => text2.includes(`"${name}"`) || text2.includes(`/${name}"`);
  const specs = cluster.types().filter(isGuard).flatMap((type) => cluster.list(type)).filter((guard) => keyOf(guard) === refKey(policy) || names(JSON.stringify(guard.spec ?? {}), policy.name)).map(({ spec }) => spec);
  const text = JSON.stringify(specs);
  const params = cluster.list(CONFIG_MAP).filter(({ metadata }) => names(text, metadata.name));
  return [...specs, ...params.map(({ data }) => ({ values: Object.values(data ?? {}) }))];
}
function allDrops({ metadata }) {
  const drops = FIELDS.flatMap(
    (field) => Object.keys(metadata[field] ?? {}).map((key) => ({ field, key, value: null }))
  );
  return drops.filter(({ key }) => isEditable(key));
}
function hintedEdits(object, sources) {
  const words = [...new Set(wordsIn(sources))].filter(
    (word) => word.length <= MAX_VALUE_LENGTH && !OPERATION.test(word) && !holdsUnknown(word)
  );
  const text = JSON.stringify(sources);
  const fields = FIELDS.filter((field) => (field === "labels" ? /label|selector/i : /annotation/i).test(text));
  const keys = words.filter((word) => isEditable(word) && !/^(true|false)$/.test(word));
  const values = [.../* @__PURE__ */ new Set(["true", ...words.filter((word) => !/[/*?]/.test(word)), object.metadata.name])];
  const sets = fields.flatMap(
    (field) => keys.flatMap(
      (key) => values.filter((value) => value !== object.metadata[field]?.[key] && (field !== "labels" || isLabelValue(value))).map((value) => ({ field, key, value }))
    )
  );
  return [...allDrops(object).filter(({ key }) => words.includes(key)), ...sets];
}
var isEditable = (key) => isLabelKey(key) && !CONTROL_KEY.test(key) && !holdsUnknown(key);
function wordsIn(node, name = "") {
  if (Array.isArray(node)) return node.flatMap((item) => wordsIn(item, name));
  if (isFields(node)) {
    return Object.entries(node).flatMap(
      ([key, value]) => METADATA_MAP.test(name) ? [key.replace(/^.?\((.*)\)$/, "$1"), ...wordsIn(value, "value")] : wordsIn(value, key)
    );
  }
  if (typeof node !== "string") return [];
  if (EXPRESSION.test(name) || OPERAND.test(name) && node.includes("{{")) {
    return Array.from(node.matchAll(WORD), ([, single, double, field]) => single ?? double ?? field ?? "");
  }
  return OPERAND.test(name) ? [node] : [];
}

// src/fix/search.ts
var succeeds = ({ objections }) => objections.length === 0;
var nameOf2 = (edits) => edits.map((edit) => JSON.stringify([slotOf(edit), edit.value])).sort().join();
var EditSearch = class {
  constructor(trial, removal, editor, redact) {
    this.trial = trial;
    this.removal = removal;
    this.editor = editor;
    this.redact = redact;
  }
  trial;
  removal;
  editor;
  redact;
  tried = /* @__PURE__ */ new Map();
  hints = /* @__PURE__ */ new Map();
  /** The smallest success that it meets, or else the attempt that came nearest. */
  async run() {
    const untouched = await this.attempt([]);
    const distance = ({ edits, objections }) => edits.length + objections.length;
    const open = [];
    let [nearest, level] = [untouched, [await this.neededDrops()]];
    for (let from = untouched; from; from = open.shift(), level = []) {
      level.push(...await this.extend(from));
      const found = [];
      for (const { edits } of level.filter(succeeds)) found.push(await this.shrink(edits, succeeds));
      const [smallest] = found.sort((a, b) => a.edits.length - b.edits.length);
      if (smallest) return smallest;
      nearest = [nearest, ...level].reduce((best, next) => shortfall(next) < shortfall(best) ? next : best);
      open.push(...level);
      open.sort((a, b) => distance(a) - distance(b) || shortfall(a) - shortfall(b));
      if (this.tried.size >= MAX_TRIALS) break;
    }
    return nearest;
  }
  /** Covers the keys that a policy matches by a pattern, and so never names. */
  async neededDrops() {
    const bare = await this.attempt(allDrops(this.removal.object));
    return this.shrink(bare.edits, (fewer) => shortfall(fewer) <= shortfall(bare));
  }
  /** The untried attempts with one more edit, up to the first success. */
  async extend({ edits, objections }) {
    const taken = new Set(edits.map(slotOf));
    const hinted = objections.flatMap((objection) => this.hintsOf(objection));
    const attempts = [];
    for (const edit of uniqueBy(hinted, (hint) => nameOf2([hint]))) {
      if (this.tried.size >= MAX_TRIALS) break;
      if (taken.has(slotOf(edit)) || edits.length > 0 && this.tried.has(nameOf2([...edits, edit]))) continue;
      const attempt = await this.attempt([...edits, edit]);
      attempts.push(attempt);
      if (succeeds(attempt)) break;
    }
    return attempts;
  }
  hintsOf(objection) {
    const { cluster, protect } = this.trial;
    const isPublic = ({ value }) => value === null || this.redact(value) === value;
    return getOrCreate(
      this.hints,
      objection.guard,
      () => hintedEdits(this.removal.object, sourcesOf(objection, cluster, protect)).filter(isPublic)
    );
  }
  async shrink(edits, isAsGood) {
    let best = await this.attempt(edits);
    for (const edit of edits.toReversed()) {
      const fewer = await this.attempt(best.edits.filter((other) => nameOf2([other]) !== nameOf2([edit])));
      if (isAsGood(fewer)) best = fewer;
    }
    return best;
  }
  attempt(edits) {
    return getOrCreate(this.tried, nameOf2(edits), async () => {
      const { object: before, sender, cause } = this.removal;
      const after = withEdits(before, edits);
      const { ref } = this.removal;
      const objections = await this.trial.objectionsTo(
        sender,
        { verb: "delete", ref, collection: cause.step.collection },
        after
      );
      if (objections.length > 0) return { edits, objections, clearsDelete: false };
      const update = { verb: "update", ref, change: () => after };
      return { edits, objections: await this.trial.objectionsTo(this.editor, update, before), clearsDelete: true };
    });
  }
};
function shortfall({ objections, clearsDelete }) {
  return clearsDelete ? objections.length / (objections.length + 1) : objections.length;
}

// src/fix/trial.ts
var Trial = class {
  constructor(base, clusterId, protect) {
    this.protect = protect;
    this.cluster = liveStore(clusterId, base, CONTROLLERS);
    this.server = new ApiServer(this.cluster, { admission: new Admission(this.cluster, { protect }) });
  }
  protect;
  cluster;
  server;
  /** A guard that may object counts like one that does: a fix has to be certain. */
  async objectionsTo(user, request, live) {
    const { denials, doubts } = await this.server.whatIf(user, request, live);
    return [...denials, ...doubts];
  }
};

// src/fix/cascades.ts
var isBlocked = ({ outcome }) => outcome === "blocked";
async function findCascades(rehearsal, survey) {
  const { base, head } = rehearsal;
  const { side, protect, startingPoint } = survey;
  const redact = await side.services.secrets.readyFor();
  const cascades = /* @__PURE__ */ new Map();
  for (const start of rehearsal.removals.filter(isBlocked).filter(survey.isReported).map(origin)) {
    const host = hostOf(start, rehearsal);
    const route = "reason" in host ? { obstacle: host } : { host };
    cascades.set(placeOf(start), {
      variant: side.variant.name,
      startingPoint,
      rehearsal,
      redact,
      start,
      blocked: [],
      ...route
    });
  }
  const seen = /* @__PURE__ */ new Set();
  const edited = [];
  for (let { removals } = rehearsal, known = 0; ; known = edited.length) {
    for (const removal of removals.filter(isBlocked)) {
      const cascade = cascades.get(placeOf(origin(removal)));
      if (!cascade || seen.has(placeOf(removal))) continue;
      seen.add(placeOf(removal));
      const { inGit, inHook } = await addBlocked(cascade, removal, survey);
      const lift = inHook && succeeds(inHook) ? inHook : await inGit();
      if (lift.clearsDelete)
        edited.push({ clusterId: removal.clusterId, object: withEdits(removal.object, lift.edits) });
    }
    if (edited.length === known) return [...cascades.values()];
    ({ removals } = await rehearse(base, head, side, { controllers: CONTROLLERS, protect, edited }));
  }
}
async function addBlocked(cascade, removal, survey) {
  const { rehearsal, host, redact } = cascade;
  const { base } = rehearsal;
  const sent = removal;
  const search = (editor) => new EditSearch(new Trial(base, sent.clusterId, survey.protect), sent, editor, redact).run();
  const owner = removal.owners.at(-1);
  const controller = (owner && CONTROLLERS.of(owner.ref)?.userOf(owner.unit, base.store)) ?? sent.sender;
  let inGit;
  const blocked = { removal, inGit: () => inGit ??= search(controller) };
  if (host && !cascade.obstacle) {
    blocked.inHook = await search(survey.hookUser(host));
    if (!blocked.inHook.clearsDelete) inGit = Promise.resolve(blocked.inHook);
    cascade.obstacle = whyItFails(blocked.inHook, removal) ?? outOfReach(removal, host, rehearsal) ?? namesSecret(removal, redact);
  }
  cascade.blocked.push(blocked);
  return blocked;
}
function namesSecret({ ref, owners, cause }, redact) {
  const secret = [ref, ...owners.slice(-1).map((owner) => owner.ref)].map(formatRef).find((it) => redact(it) !== it);
  if (secret === void 0) return cause.after && namesSecret(cause.after, redact);
  return { reason: `the name of ${secret} holds a Secret's value, which a hook would write into the repository` };
}
function whyItFails({ edits, objections, clearsDelete }, { ref }) {
  if (objections.length === 0) return void 0;
  const problem = clearsDelete ? `a hook may not ${describeEdits(edits)} on ${formatRef(ref)}` : `no label or annotation was found that lets the delete of ${formatRef(ref)} through`;
  return { reason: [problem, ...objections.map(describeObjection)].join("\n") };
}

// src/fix/draft.ts
import { posix as posix2 } from "node:path";

// src/fix/chart-templates.ts
import { posix } from "node:path";
var HOOK_STEM = "prunecheck-unprotect";
var PLAIN_KIND = /^kind: *["']?\w+["']? *\r?$/gm;
var ANY_KIND = /^kind:/gm;
async function templatesFor({ chart, folder }, objects, rehearsals, services) {
  const units = rehearsals.flatMap(({ base, head }) => [...base.units.values(), ...head.units.values()]);
  const rendered = units.flatMap(({ rendering }) => [...rendering?.templates ?? []]);
  const templatesOf = (matches) => new Set(rendered.flatMap(([object, template]) => objects.some((ref) => matches(object, ref)) ? template : []));
  const sightings = {
    kinds: objects.map(({ kind }) => kind),
    ofTheKinds: templatesOf(isKind),
    ofTheObjects: templatesOf((object, ref) => isKind(object, ref) && object.metadata.name === ref.name)
  };
  const present = await presentTemplates(chart, sightings, services);
  const deleted = [...sightings.ofTheObjects].map((template) => posix.relative(posix.join(folder, "templates"), template)).filter((file) => !file.startsWith("../") && !present.some((other) => !other.subcharts && other.file === file));
  return [...present, ...deleted.sort().map((file) => ({ file }))];
}
async function presentTemplates(chart, seen, services) {
  const found = [];
  for (const [name, place] of chart.subcharts()) {
    const inner = await presentTemplates(await Chart.build(place, [], services, []), seen, services);
    found.push(...inner.map(({ subcharts = [], ...rest }) => ({ subcharts: [name, ...subcharts], ...rest })));
  }
  const files = await openChart(chart.place);
  for (const { path } of files.tree.walk("templates").toReversed()) {
    const name = posix.basename(path);
    if (/^[_.]|NOTES\.txt$/.test(name) || name.startsWith(HOOK_STEM)) continue;
    const known = files.repositoryPath(path);
    if (!seen.ofTheKinds.has(known ?? "") && !mayRender(await files.tree.readText(path), seen.kinds)) continue;
    const required = known === void 0 || seen.ofTheObjects.has(known);
    found.push({ file: posix.relative("templates", path), ...required && { required } });
  }
  return found;
}
function mayRender(text, kinds) {
  const plain = text.match(PLAIN_KIND)?.length;
  return !plain || plain !== text.match(ANY_KIND)?.length || kinds.some((kind) => text.includes(kind));
}

// src/fix/hook-template.ts
import { hash } from "node:crypto";
function hookName(name, release) {
  return `${name}-${hash("sha256", `${release.namespace}/${release.name}`).slice(0, 8)}`;
}
function hookUser(name, release) {
  return serviceAccountUser(release.namespace, hookName(name, release));
}
function hookTemplate(plan) {
  return `${HEADER}{{- $plan := fromYaml \`
${blockLines(plan).join("\n")}
\` }}
${SELECTION}${MANIFESTS}`;
}
function blockLines(fields) {
  return Object.entries(fields).flatMap(([key, value]) => {
    const name = /^[a-z][A-Za-z]{3,}$/.test(key) && !/^(true|false|null)$/i.test(key) ? key : literal(key);
    const items = Array.isArray(value) ? value.filter(isFields) : [];
    const nested = isFields(value) ? blockLines(value) : items.flatMap((item) => blockLines(item).map((line, index) => (index === 0 ? "- " : "  ") + line));
    if (nested.length > 0) return [`${name}:`, ...nested.map((line) => `  ${line}`)];
    return value === void 0 ? [] : [`${name}: ${literal(value)}`];
  });
}
function literal(value) {
  const escape = (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  };
  return JSON.stringify(value).replace(/[`{}#]|[^ -~]/gu, escape);
}
var HEADER = `{{- /*
A pre-upgrade hook, written by "prunecheck fix". It lifts the protection from the objects below, so that an upgrade
which drops them can delete them. It deletes nothing itself, and renders only where an upgrade does drop one.
Delete this file once every cluster is past that upgrade.
*/}}
`;
var SELECTION = String.raw`
{{- /* The live objects that still belong to this release or to the object that they go with. */}}
{{- $found := list }}
{{- $starts := dict }}
{{- range $plan.objects }}
  {{- $id := join "/" (compact (list .kind .namespace .name)) }}
  {{- $start := ternary $id (get $starts (default "" .goesWith)) (empty .goesWith) }}
  {{- if and $start ($.Capabilities.APIVersions.Has (print .apiVersion "/" .kind)) }}
    {{- $live := lookup .apiVersion .kind (default "" .namespace) .name }}
    {{- $ours := not (empty $live) }}
    {{- range $key, $value := .ownerLabels }}
      {{- $ours = and $ours (eq (dig "metadata" "labels" $key "" $live) $value) }}
    {{- end }}
    {{- if not .goesWith }}
      {{- $annotations := dig "metadata" "annotations" dict $live }}
      {{- $ours = and $ours
            (eq (get $annotations "meta.helm.sh/release-name") $.Release.Name)
            (eq (get $annotations "meta.helm.sh/release-namespace") $.Release.Namespace)
            (ne (get $annotations "helm.sh/resource-policy") "keep") }}
    {{- end }}
    {{- if $ours }}
      {{- $_ := set $starts $id $start }}
      {{- if .unprotect }}{{ $found = append $found (set . "start" $start) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* What the release renders now. The copy keeps a template that changes .Values from doing so twice. */}}
{{- $rendered := dict }}
{{- if $found }}
  {{- $top := set (omit $ "Values") "Values" (deepCopy .Values) }}
  {{- range $plan.templates }}
    {{- $scope := $top }}
    {{- range .subcharts }}{{ $scope = index (default dict $scope.Subcharts) . | default dict }}{{ end }}
    {{- if $scope }}
      {{- if .subcharts }}{{ $scope = set (omit $scope "Values") "Values" (deepCopy $scope.Values) }}{{ end }}
      {{- $folder := print (join "/charts/" (prepend (default list .subcharts) (dir $.Template.BasePath))) "/templates" }}
      {{- $template := print $folder "/" .file }}
      {{- $_ := set $scope "Template" (dict "Name" $template "BasePath" $folder) }}
      {{- /* An empty definition stands in for a template that is gone, and replaces none that is there. */}}
      {{- $standIn := ternary "" (printf "{{ define %q }}{{ end }}" $template) (default false .required) }}
      {{- range regexSplit "(?m)^---" (tpl (printf "%s{{ include %q . }}" $standIn $template) $scope) -1 }}
        {{- $document := fromYaml . }}
        {{- range append (ternary $document.items list (kindIs "slice" $document.items)) $document }}
          {{- if and (kindIs "map" .) (kindIs "map" .metadata) }}
            {{- $namespace := default $.Release.Namespace .metadata.namespace }}
            {{- $_ := set $rendered (join "/" (list .kind .metadata.name)) true }}
            {{- $_ := set $rendered (join "/" (list .kind $namespace .metadata.name)) true }}
          {{- end }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- $targets := list }}
{{- $rules := dict }}
{{- range $found }}
  {{- if not (hasKey $rendered .start) }}
    {{- $targets = append $targets . }}
    {{- $rule := dict "apiGroups" (list .unprotect.group) "resources" (list .unprotect.resource)
          "resourceNames" (list .name) "verbs" (list "get" "patch") }}
    {{- $namespace := default "" .namespace }}
    {{- $_ := set $rules $namespace (append (default list (get $rules $namespace)) $rule) }}
  {{- end }}
{{- end }}
`;
var MANIFESTS = `
{{- if $targets }}
{{- $name := print $plan.name "-" (print .Release.Namespace "/" .Release.Name | sha256sum | trunc 8) }}
{{- $hook := dict "helm.sh/hook" "pre-upgrade" "helm.sh/hook-delete-policy" "before-hook-creation,hook-succeeded" }}
{{- $early := merge (dict "helm.sh/hook-weight" (sub $plan.weight 1 | toString)) $hook }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  annotations: {{- toYaml $early | nindent 4 }}
{{- range $namespace, $granted := $rules }}
{{- $role := ternary "ClusterRole" "Role" (empty $namespace) }}
{{- $metadata := dict "name" $name "annotations" $early }}
{{- if $namespace }}{{ $_ := set $metadata "namespace" $namespace }}{{ end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $role }}
metadata: {{- toYaml $metadata | nindent 2 }}
rules: {{- toYaml $granted | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $role }}Binding
metadata: {{- toYaml $metadata | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ $role }}
  name: {{ $name }}
subjects:
  - kind: ServiceAccount
    name: {{ $name }}
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ $name }}
  namespace: {{ quote .Release.Namespace }}
  annotations: {{- merge (dict "helm.sh/hook-weight" (int $plan.weight | toString)) $hook | toYaml | nindent 4 }}
spec:
  backoffLimit: 2
  template:
    spec:
      serviceAccountName: {{ $name }}
      restartPolicy: Never
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        runAsGroup: 65534
        seccompProfile:
          type: RuntimeDefault
      {{- range $index, $target := $targets }}
      {{- if eq $index 0 }}
      containers:
      {{- else if eq $index 1 }}
      initContainers:
      {{- end }}
        - name: unprotect-{{ $index }}
          image: {{ quote $plan.image }}
          command:
            - kubectl
            - patch
            {{- $object := print (join "." (compact (list .unprotect.resource .unprotect.group))) "/" .name }}
            {{- $patch := toJson (pick .unprotect "metadata") }}
            {{- $place := and .namespace (print "--namespace=" .namespace) }}
            {{- range compact (list $object $place "--type=merge" (print "--patch=" $patch)) }}
            - {{ replace "$" "$$" . | quote }}
            {{- end }}
          resources:
            requests:
              cpu: 10m
              memory: 64Mi
            limits:
              cpu: 500m
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
      {{- end }}
{{- end }}
`;

// src/fix/draft.ts
function freeName(tree, { folder }) {
  const { files, folders } = tree.children(posix2.join(folder, "templates"));
  const taken = new Set(
    [...files.map(({ path }) => path), ...folders].map((path) => posix2.basename(path).toLowerCase())
  );
  let name = HOOK_STEM;
  for (let count = 2; taken.has(`${name}.yaml`); count++) name = `${HOOK_STEM}-${count}`;
  return name;
}
async function draftHook(cascades, materials) {
  const { tree, image, rehearsals, services } = materials;
  const [{ host }] = cascades;
  const name = freeName(tree, host);
  const dropped = cascades.map(({ start }) => start.ref);
  const weights = cascades.flatMap((cascade) => cascade.host.unit.hooks.map(weightOf));
  const entries = sortedBy(cascades.flatMap(entriesOf), ({ order }) => order).map(({ entry }) => entry);
  const content = hookTemplate({
    name,
    image,
    // Before the chart's own hooks, one of which may send the delete.
    weight: Math.min(0, ...weights) - 1,
    objects: uniqueBy(entries, (entry) => JSON.stringify(entry)),
    templates: await templatesFor(host, dropped, rehearsals, services)
  });
  const file = posix2.join(host.folder, "templates", `${name}.yaml`);
  return { file, content, changes: changesOf(cascades), notes: [...new Set(cascades.flatMap(versionNote))] };
}
var chainOf = (removal) => removal ? [...chainOf(removal.cause.after), removal] : [];
function entriesOf({ blocked, rehearsal }) {
  const edits = new Map(blocked.map(({ removal, inHook }) => [formatRef(removal.ref), inHook?.edits]));
  return blocked.flatMap(({ removal }) => chainOf(removal)).map((removal) => ({
    order: chainOf(removal).map(({ ref }) => formatRef(ref)).join("\0"),
    entry: entryOf(removal, edits.get(formatRef(removal.ref)), rehearsal)
  }));
}
function entryOf({ ref, object, cause }, edits, { base }) {
  const { group, kind, namespace, name } = ref;
  const unit = cause.after && base.unitOf(cause.after.ref);
  return {
    apiVersion: object.apiVersion,
    kind,
    namespace,
    name,
    goesWith: cause.after && formatRef(cause.after.ref),
    ownerLabels: unit && ownerLabels(unit.unit),
    unprotect: edits && { group, resource: base.store.kinds.describe(ref).plural, metadata: metadataPatch(edits) }
  };
}
function changesOf(cascades) {
  const all = cascades.flatMap(
    ({ variant, blocked }) => blocked.map(({ removal, inHook }) => ({ object: removal.ref, edits: inHook?.edits ?? [], variant }))
  );
  return Array.from(groupBy(all, ({ object, edits }) => JSON.stringify([object, edits])).values(), (group) => {
    const [{ object, edits }] = group;
    return { object, edits, variants: [...new Set(group.map(({ variant }) => variant))].sort() };
  });
}
function versionNote({ host: { unit, release, folder }, start }) {
  const before = start.owners.at(-1)?.rendering?.release;
  if (!release.waitsForVersion || before?.chartVersion !== release.chartVersion) return [];
  const file = posix2.join(folder, "Chart.yaml");
  return [`raise the version in ${file} in this same change, or ${formatRef(unit.ref)} will not see the hook`];
}

// src/fix/manual.ts
async function manualFixes(cascades) {
  const fixes = [];
  for (const cascade of cascades) if (cascade.obstacle) fixes.push(await manualFix(cascade, cascade.obstacle));
  return Array.from(groupBy(fixes, ({ variants, ...same }) => JSON.stringify(same)).values(), (group) => ({
    ...group[0],
    variants: [...new Set(group.flatMap(({ variants }) => variants))].sort()
  }));
}
async function warningFor(cascades) {
  const losses = await Promise.all(cascades.map(({ start, rehearsal }) => lossesBehind(start, rehearsal)));
  return costOfLifting(losses.flat());
}
async function manualFix(cascade, { reason, remedy }) {
  const { variant, start, blocked } = cascade;
  const fixed = { object: start.ref, variants: [variant], reason };
  const alternatives = [...remedy ? [`${remedy}, and run prunecheck fix again`] : [], ...optOut(start)];
  const attempts = await Promise.all(blocked.map(async ({ removal, inGit }) => ({ removal, ...await inGit() })));
  if (attempts.some(({ objections }) => objections.some(isBuiltIn))) {
    return { ...fixed, steps: [`keep ${formatRef(start.ref)}`], alternatives };
  }
  const steps = [...attempts.flatMap(stepsFor), "wait until that has reached every cluster, then merge this change"];
  return { ...fixed, steps, warning: await warningFor([cascade]), alternatives };
}
var isBuiltIn = ({ guard }) => guard.startsWith("the API server");
function stepsFor({ removal, edits, objections, clearsDelete }) {
  const name = formatRef(removal.ref);
  const where = removal.owners.length > 0 ? "in an earlier merge" : "in the cluster";
  const exemptions = objections.map(
    ({ guard, policy }) => policy ? `in an earlier merge, exempt ${name} from ${guard}` : `lift the guard behind ${guard}, and take ${name} out of that entry`
  );
  const when = clearsDelete && objections.length > 0 ? "after that" : where;
  return [...exemptions, ...edits.length > 0 ? [`${when}, ${describeEdits(edits)} on ${name}`] : []];
}
function optOut({ ref, cause, stillRendered }) {
  const annotation = cause.step.optOut;
  if (!annotation) return [];
  const result = stillRendered ? "it then stays in place" : "it then stays behind, unmanaged";
  return [`annotate ${formatRef(ref)} with "${annotation}" in an earlier merge; ${result}`];
}

// src/fix/proof.ts
async function checked(run) {
  return { run, ...await checkRun(run) };
}
async function prove(hook, cascades, before) {
  const { head } = before.run;
  const { tree } = head.snapshot;
  const content = Buffer.from(hook.content);
  const overlaid = new FileTree([...tree.all(), { ...memoryFile(hook.file, content), id: blobId(content, "sha1") }]);
  const failure = (...faults2) => ({
    reason: [`a hook in ${hook.file} fails the rehearsal`, ...faults2].join("\n")
  });
  let after;
  try {
    after = await checked({ ...before.run, head: { ...head, snapshot: { ...head.snapshot, tree: overlaid } } });
  } catch (error) {
    if (error instanceof CheckError) return failure(error.message);
    throw error;
  }
  const name = freeName(tree, cascades[0].host);
  const faults = [...newErrors(before.report, after.report), ...cascades.flatMap((c) => leftBlocked(c, after))];
  for (const { summary, rehearsals } of after.results) {
    for (const rehearsal of rehearsals) {
      for (const record of rehearsal.hooks) {
        const release = record.release.rendering?.release;
        if (!release || record.hook.metadata.name !== hookName(name, release)) continue;
        const found = [...harmDone(record, rehearsal), ...await refusedObjects(record, rehearsal, after.run)];
        faults.push(...found.map((fault) => `on ${summary.name}, ${fault}`));
      }
    }
  }
  return faults.length > 0 ? failure(...new Set(faults)) : after;
}
function newErrors(before, after) {
  const errorsOf = ({ findings }) => findings.filter(({ severity, rule }) => severity === "error" && rule !== dataLoss.id).flatMap(
    (finding) => finding.variants.map((variant) => ({ finding, variant, key: `${variant} ${subjectOf(finding)}` }))
  );
  const known = new Set(errorsOf(before).map(({ key }) => key));
  return errorsOf(after).filter(({ key }) => !known.has(key)).map(({ variant, finding }) => `on ${variant}, ${explanationOf(finding).headline} [${finding.rule}]`);
}
function leftBlocked({ variant, startingPoint, blocked }, { results }) {
  const removals = results.find(({ summary }) => summary.name === variant)?.rehearsals[startingPoint]?.removals ?? [];
  return blocked.flatMap(({ removal }) => {
    const now = removals.find((candidate) => placeOf(candidate) === placeOf(removal));
    if (!now || isReallyDeleted(now)) return [];
    const outcome = [`the removal of ${formatRef(now.ref)} ends as ${now.outcome}`, ...now.reasons].join(": ");
    return `on ${variant}, ${outcome}`;
  });
}
function harmDone({ run, release }, { removals, hooks }) {
  const aborts = hooks.filter(
    (other) => other.release === release && other.run.result === "failed" && !other.failsOnBaseToo
  );
  if (aborts.length > 0) return aborts.map((other) => `hook ${nameOf(other.hook)} fails: ${other.run.reason ?? ""}`);
  if (run.result === "unknown") return [`its result cannot be decided: ${run.reason ?? ""}`];
  const gone = new Set(removals.filter((r) => isReallyDeleted(r) && !r.stillRendered).map(({ ref }) => refKey(ref)));
  return run.calls.flatMap(
    ({ request }) => request.verb === "patch" && !gone.has(refKey(request.ref)) ? `it unprotects ${formatRef(request.ref)}, which the upgrade is not sure to remove` : []
  );
}
async function refusedObjects({ hook, release }, { base }, run) {
  const trial = new Trial(base, release.clusterId, protectedIn(run));
  const refusals = [];
  for (const object of release.hooks.filter(({ metadata }) => metadata.name === hook.metadata.name)) {
    const { denials } = await trial.server.whatIf(fluxUserOf(release.unit, base.store), { verb: "create", object });
    refusals.push(...denials.map((denial) => `its ${object.kind} is denied by ${describeObjection(denial)}`));
  }
  return refusals;
}

// src/fix/write.ts
import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
async function writeHook(root, { file, content }) {
  const path = join(root, file);
  const folder = await lstat(dirname(path)).catch(() => void 0);
  if (folder && !folder.isDirectory()) throw new CheckError("is not a plain folder", { file: dirname(file) });
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { flag: "wx" });
  } catch (error) {
    const exists = error.code === "EEXIST";
    throw new CheckError(exists ? "already exists; --dry-run shows what would be written" : messageOf(error), { file });
  }
}

// src/fix/fix.ts
var IMAGE_REFERENCE = /^[a-z0-9][\w.:/@-]*$/i;
async function fix(options = {}) {
  if (options.head !== void 0 && !options.dryRun) {
    throw new CheckError("fix cannot write into a ref; check it out and leave --head away, or add --dry-run");
  }
  if (options.image !== void 0 && !IMAGE_REFERENCE.test(options.image)) {
    throw new CheckError(`${JSON.stringify(options.image)} is not an image reference, such as example.org/kubectl:v1`);
  }
  return withRun(options, async (run) => {
    const { all, chosen } = await selectVariants(run);
    const isChosen = (variant) => chosen.some(({ name }) => name === variant);
    const usual = all.filter(({ optional }) => !optional).map(({ name }) => name);
    const variants = options.variants?.length ? [...options.variants, ...usual] : void 0;
    let state = await checked({ ...run, options: { ...options, variants, renderAll: true } });
    for (const { rehearsal, headInputs } of state.results) requireRenderedHead({ ...rehearsal, headInputs });
    const cascades = await allCascades(state, isChosen);
    const hosted = cascades.filter((cascade) => cascade.host !== void 0 && !cascade.obstacle);
    const materials = {
      tree: run.head.snapshot.tree,
      image: options.image ?? defaultImage(run),
      rehearsals: state.results.flatMap(({ rehearsals }) => rehearsals),
      services: run.services
    };
    const hooks = [];
    for (const group of groupBy(hosted, ({ host }) => host.folder).values()) {
      const hook = await draftHook(group, materials);
      run.services.progress(`Rehearsing with ${hook.file}`);
      const result = await prove(hook, group, state);
      if ("reason" in result) {
        for (const cascade of group) cascade.obstacle = result;
      } else {
        state = result;
        hooks.push({ ...hook, warning: await warningFor(group) });
      }
    }
    const root = options.headDir === void 0 ? run.root : resolve(options.cwd ?? ".", options.headDir);
    for (const hook of options.dryRun ? [] : hooks) await writeHook(root, hook);
    const findings = state.report.findings.filter((f) => f.variants.length === 0 || f.variants.some(isChosen));
    return { hooks, manual: await manualFixes(cascades), findings };
  });
}
function defaultImage({ head }) {
  const version = fullKubeVersion(head.configuration.config.kubeVersion ?? DEFAULT_KUBE_VERSION);
  return `registry.k8s.io/kubectl:${version.replace(/[-+].*/, "")}`;
}
async function allCascades({ run, report, results }, isChosen) {
  const { snapshot } = run.head;
  const cascades = [];
  for (const { summary, headInputs, rehearsals } of results.filter((result) => isChosen(result.summary.name))) {
    const reported = report.findings.flatMap(
      ({ rule, variants, object }) => rule === blockedRemoval.id && object && variants.includes(summary.name) ? refKey(object) : []
    );
    for (const [startingPoint, rehearsal] of rehearsals.entries()) {
      const found = await findCascades(rehearsal, {
        side: headInputs,
        startingPoint,
        protect: protectedIn(run),
        isReported: ({ ref }) => reported.includes(refKey(ref)),
        hookUser: (host) => hookUser(freeName(snapshot.tree, host), host.release)
      });
      cascades.push(...found);
    }
  }
  return cascades;
}

export {
  describeEdits,
  fix
};
