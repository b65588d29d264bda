import { hash } from "node:crypto";
import { serviceAccountUser, type User } from "../kube/user.js";
import type { Release } from "../render/rendering.js";
import { isFields } from "../support/data.js";
import type { TemplatePath } from "./chart-templates.js";

/** One object of a cascade. Those that it goes with come earlier in the list. */
export interface HookEntry {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  /** The object whose delete takes this one along. Absent for one that the release drops. */
  goesWith?: string;
  /** Labels that show that it still belongs to that object. */
  ownerLabels?: Record<string, string>;
  /** Absent for an object that only links two others. */
  unprotect?: { group: string; resource: string; metadata: unknown };
}

/** All that the hook takes from the change. The template reads it as data, never as code. */
export interface HookPlan {
  name: string;
  image: string;
  /** The hook weight of the Job. Its ServiceAccount and roles get one less, so that they exist first. */
  weight: number;
  objects: HookEntry[];
  templates: TemplatePath[];
}

/** The name of the hook's objects, as the template makes it. Releases of one chart must not share a ClusterRole. */
export function hookName(name: string, release: Release): string {
  return `${name}-${hash("sha256", `${release.namespace}/${release.name}`).slice(0, 8)}`;
}

export function hookUser(name: string, release: Release): User {
  return serviceAccountUser(release.namespace, hookName(name, release));
}

export function hookTemplate(plan: HookPlan): string {
  return `${HEADER}{{- $plan := fromYaml \`\n${blockLines(plan).join("\n")}\n\` }}\n${SELECTION}${MANIFESTS}`;
}

/** Written here and not by the YAML library, so that no value can end the raw string or reach a terminal as a control. */
function blockLines(fields: object): string[] {
  return Object.entries(fields).flatMap(([key, value]: [string, unknown]) => {
    const name = /^[a-z][A-Za-z]{3,}$/.test(key) && !/^(true|false|null)$/i.test(key) ? key : literal(key);
    const items = Array.isArray(value) ? value.filter(isFields) : [];
    const nested = isFields(value)
      ? blockLines(value)
      : items.flatMap((item) => blockLines(item).map((line, index) => (index === 0 ? "- " : "  ") + line));
    if (nested.length > 0) return [`${name}:`, ...nested.map((line) => `  ${line}`)];
    return value === undefined ? [] : [`${name}: ${literal(value)}`];
  });
}

function literal(value: unknown): string {
  const escape = (character: string) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, "0")}` : `\\u${code.padStart(4, "0")}`;
  };
  return JSON.stringify(value).replace(/[`{}#]|[^ -~]/gu, escape);
}

const HEADER = `{{- /*
A pre-upgrade hook, written by "prunecheck fix". It lifts the protection from the objects below, so that an upgrade
which drops them can delete them. It deletes nothing itself, and renders only where an upgrade does drop one.
Delete this file once every cluster is past that upgrade.
*/}}
`;

const SELECTION = String.raw`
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

// One container for each object, with no shell. All but one are init containers, whose requests do not add up.
const MANIFESTS = `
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
