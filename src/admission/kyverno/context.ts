// What a rule's JMESPath sees, and the substitution of `{{ }}`.
import type { KubeObject } from "../../kube/object.js";
import { CONFIG_MAP } from "../../kube/well-known.js";
import { type Fields, fieldsAt, isFields, listAt, mergeFields, textAt } from "../../support/data.js";
import { spend, spendOnText } from "../../expressions/budget.js";
import { lazy } from "../../expressions/lazy.js";
import { attempt, ExpressionError, notRendered, orError, Undecided, unsupported } from "../../expressions/logic.js";
import { knownText, Unknown, wholly } from "../../expressions/unknown.js";
import { liveForm } from "../live-form.js";
import type { Review } from "../review.js";
import { imagesOf } from "./images.js";
import type { Installation } from "./installation.js";
import { rolesOf, serviceAccountOf } from "./roles.js";

const jmespath = lazy(() => import("../../expressions/jmespath/search.js"));

const VARIABLE = /(?<!\\)\{\{(?:\{[^{}]*\}|[^{}])*\}\}/g;
const LIVE_ENTRIES = ["apiCall", "globalReference", "imageRegistry"];

/** A context entry, loaded when an expression first mentions it. */
interface Entry {
  name: string;
  mention: RegExp;
  load: () => unknown;
  value?: unknown;
}

function orUnknown(compute: () => unknown): unknown {
  const value = attempt(compute);
  return value instanceof Undecided ? new Unknown(value.message) : value;
}

/** The costly values are worked out only for an expression that mentions them. */
function requestValues(review: Review, expression: string): Fields {
  const account = serviceAccountOf(review.request.user);
  const roles = /roles/i.test(expression)
    ? { roles: orUnknown(() => rolesOf(review).roles), clusterRoles: orUnknown(() => rolesOf(review).clusterRoles) }
    : {};
  return {
    request: { ...review.attributes, ...roles, object: review.object, oldObject: review.oldObject },
    serviceAccountName: account?.name ?? "",
    serviceAccountNamespace: account?.namespace ?? "",
    images: expression.includes("images") ? orUnknown(() => imagesOf(review.request.object)) : undefined,
  };
}

export class Context {
  private constructor(
    readonly review: Review,
    private readonly policy: KubeObject,
    readonly kyverno: Installation,
    private readonly entries: Entry[],
    private readonly values: Fields,
  ) {}

  static of(review: Review, policy: KubeObject, kyverno: Installation): Context {
    return new Context(review, policy, kyverno, [], {});
  }

  forRequest(review: Review): Context {
    return new Context(review, this.policy, this.kyverno, this.entries, this.values);
  }

  withValues(values: Fields): Context {
    return new Context(this.review, this.policy, this.kyverno, this.entries, { ...this.values, ...values });
  }

  /** Each entry sees those before it. */
  withEntries(definitions: unknown): Context {
    return listAt(definitions).reduce<Context>((before, definition) => {
      spend(before.entries.length + 1);
      const name = textAt(definition, "name") ?? "";
      const mention = new RegExp(`(?<![.0-9A-Za-z])${name.replace(/\W/g, "\\$&")}\\b`);
      const entry = { name, mention, load: () => orUnknown(() => before.load(name, fieldsAt(definition))) };
      const others = before.entries.filter((other) => other.name !== name);
      return new Context(this.review, this.policy, this.kyverno, [...others, entry], this.values);
    }, this);
  }

  /** `missing` stands in for the error that a missing key is otherwise. */
  query(expression: string, options?: { missing: null }): unknown {
    let root = { ...requestValues(this.review, expression), ...this.values };
    spend(this.entries.length + 10);
    for (const entry of this.entries.filter(({ mention }) => mention.test(expression))) {
      if (!("value" in entry)) entry.value = entry.load();
      const [top = "", ...path] = entry.name.split(".");
      const nested = { [top]: path.reduceRight((inner, key) => ({ [key]: inner }), entry.value) };
      root = path.length > 0 ? mergeFields(root, nested) : { ...root, ...nested };
    }
    return jmespath().search(expression, root, options);
  }

  /** Fills the variables in all strings and keys of a value. */
  substitute(value: unknown): unknown {
    spend(1);
    if (typeof value === "string") return this.fill(value);
    if (Array.isArray(value)) return value.map((item) => this.substitute(item));
    if (!isFields(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.substitute(item)]));
  }

  private text(template: string): string {
    const value = this.fill(template);
    if (typeof value !== "string") throw new ExpressionError(`${template} is not a string`);
    return value;
  }

  private fill(template: string): unknown {
    if (/\$\(\.{0,2}\//.test(template)) throw unsupported("a $(path) reference");
    let text = template;
    for (let again = true; again;) {
      spendOnText(text.length);
      const variables = text.match(VARIABLE) ?? [];
      // A string that is one variable takes the type of its value.
      if (variables[0] === text) return this.resolve(text, template);
      text = text.replace(VARIABLE, (variable) => this.splice(variable, template));
      again = variables.length > 0 && !isShallow(variables.at(-1) ?? "");
    }
    return text.replaceAll("\\{{", "{{");
  }

  private splice(variable: string, template: string): string {
    const value = this.resolve(variable, template);
    const text = typeof value === "string" ? value : jmespath().toJson(wholly(value));
    spendOnText(text.length);
    return isShallow(variable) ? text.replaceAll("{{", "\\{{") : text;
  }

  /** Errors quote the template as written, since an inner variable may have put a secret into the expression. */
  private resolve(variable: string, template: string): unknown {
    const expression = variable.slice(2, -2).trim().replace(/^-/, "").trim();
    if (expression === "@") throw unsupported("the variable {{ @ }}");
    const onDelete = this.review.request.operation === "DELETE";
    const value = orError(() =>
      this.query(onDelete ? expression.replaceAll("request.object", "request.oldObject") : expression),
    );
    if (value instanceof ExpressionError) throw new ExpressionError(`${value.message} in ${template}`);
    return value;
  }

  private load(name: string, definition: Fields): unknown {
    const live = LIVE_ENTRIES.find((source) => definition[source]);
    if (live) throw new Undecided(`its context entry "${name}" needs live data (${live})`);
    return definition.configMap
      ? this.loadConfigMap(definition.configMap)
      : this.loadVariable(name, fieldsAt(definition, "variable"));
  }

  private loadConfigMap(source: unknown): Fields {
    const written = [
      textAt(source, "namespace") ?? this.policy.metadata.namespace ?? "default",
      textAt(source, "name") ?? "",
    ];
    const [namespace = "", name = ""] = written.map((part) => knownText(this.text(part)));
    const configMap = this.review.cluster.get({ ...CONFIG_MAP, namespace, name });
    if (!configMap) throw notRendered(`ConfigMap "${(this.review.isSecret ? written : [namespace, name]).join("/")}"`);
    const { data = {}, metadata } = liveForm(configMap, this.review.cluster);
    return { data, metadata };
  }

  private loadVariable(name: string, { value = null, jmesPath, default: given = null }: Fields): unknown {
    const path = typeof jmesPath === "string" ? this.text(jmesPath) : "";
    const fallback = this.substitute(given);
    const input = this.substitute(value);
    let output = value === null ? fallback : input;
    if (path) {
      const found = orError(() => (value === null ? (this.query(path) ?? fallback) : jmespath().search(path, input)));
      if (found instanceof ExpressionError && fallback === null) {
        throw new ExpressionError(`${found.message} in the context entry "${name}"`);
      }
      output = found instanceof ExpressionError ? fallback : found;
    }
    if (output === null) throw new ExpressionError(`the context entry "${name}" is null`);
    return output;
  }
}

const isShallow = (variable: string) => /^\{\{\s*-/.test(variable);
