import { isKind, type KubeObject } from "../../kube/object.js";
import type { ClusterView } from "../../kube/view.js";
import { CONFIG_MAP } from "../../kube/well-known.js";
import { fieldsAt, flagAt, listAt, textAt, textsAt, valueAt } from "../../support/data.js";
import { findRelease } from "../engine-release.js";
import { Undecided } from "../../expressions/logic.js";
import { CEL_POLICY_EXCEPTION } from "../guard-kinds.js";
import { configFromConfigMap, configFromValues, type KyvernoConfig } from "./config.js";

const DEPLOYMENT = { group: "apps", kind: "Deployment" };
const NEWEST_MINOR = 19;

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

function admissionContainer(deployment: KubeObject): unknown {
  if (!/kyverno$|admission-controller$/.test(deployment.metadata.name)) return undefined;
  const containers = listAt(deployment, "spec", "template", "spec", "containers");
  return containers.find((container) =>
    ["name", "image"].some((field) => textAt(container, field)?.includes("kyverno")),
  );
}

/** How Kyverno is set up: by its rendered objects, else by its HelmRelease, else by the chart's defaults. */
export class Installation {
  constructor(private readonly cluster: ClusterView) {}

  private readonly release = once(() => findRelease("kyverno", this.cluster));
  private readonly container = once(() => this.cluster.list(DEPLOYMENT).map(admissionContainer).find(Boolean));

  readonly config = once((): KyvernoConfig => {
    const configMap = this.cluster.list(CONFIG_MAP).find(({ data }) => valueAt(data, "resourceFilters") !== undefined);
    if (configMap) return configFromConfigMap(configMap);
    const release = this.release();
    return configFromValues(fieldsAt(release?.values, "config"), release?.namespace ?? "kyverno");
  });

  /** The 19 of 1.19. Chart 3.N holds Kyverno 1.(N+10). */
  get minorVersion(): number {
    const [, fromImage] = /:v?1\.(\d+)\./.exec(textAt(this.container(), "image") ?? "") ?? [];
    if (fromImage) return Number(fromImage);
    const [, fromChart] = /^[v~=]?3\.(\d+)/.exec(this.release()?.chartVersion ?? "") ?? [];
    return fromChart ? Number(fromChart) + 10 : NEWEST_MINOR;
  }

  get ignoresFailures(): boolean {
    if (this.container()) return this.flag("forceFailurePolicyIgnore") === "true";
    return flagAt(this.release()?.values, "features", "forceFailurePolicyIgnore", "enabled");
  }

  /** The feature is on by default from 1.15. */
  get generatesNativePolicies(): boolean {
    const feature = "generateValidatingAdmissionPolicy";
    const setting = this.container()
      ? this.flag(feature)
      : valueAt(this.release()?.values, "features", feature, "enabled");
    return setting === undefined ? this.minorVersion >= 15 : setting === true || setting === "true";
  }

  /** Kyverno reads exceptions only if told to, and only from the namespace that it is given. */
  honours(exception: KubeObject): boolean {
    const { enabled, namespace } = this.exceptionSettings(exception);
    if (!enabled) return false;
    if (namespace === "*" || namespace === exception.metadata.namespace) return true;
    // For policies.kyverno.io no namespace means all of them, and before 1.17 the setting was not read.
    // https://github.com/kyverno/kyverno/blob/v1.19.0/pkg/cel/engine/exception.go#L13-L19
    if (isKind(exception, CEL_POLICY_EXCEPTION)) return !namespace || this.minorVersion < 17;
    // Before 1.13, a kyverno.io exception counted from every namespace unless one was configured.
    return !namespace && this.minorVersion < 13;
  }

  private exceptionSettings({ metadata }: KubeObject): { enabled: boolean; namespace?: string } {
    if (this.container()) {
      return { enabled: this.flag("enablePolicyException") === "true", namespace: this.flag("exceptionNamespace") };
    }
    const release = this.release();
    const settings = fieldsAt(release?.values, "features", "policyExceptions");
    if (!release?.complete && settings.enabled === undefined) {
      throw new Undecided(
        `PolicyException "${metadata.name}" covers it, but only if Kyverno has exceptions enabled; add Kyverno's Deployment to "existing"`,
      );
    }
    return { enabled: settings.enabled === true, namespace: textAt(settings, "namespace") };
  }

  private flag(name: string): string | undefined {
    const argument = textsAt(this.container(), "args").findLast((text) => text.split("=")[0] === `--${name}`);
    return argument && (argument.split("=")[1] ?? "true");
  }
}
