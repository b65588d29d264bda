// The security contexts of Pods and containers.
import type { Field } from "../field.js";
import { descendingPath } from "../formats.js";

const MAX_ID = 2 ** 31 - 1;

export const checkId = (id: Field): void => id.written?.between(0, MAX_ID);

/** The fields that the security contexts of a Pod and of a container share. */
export function checkSharedSecurityContext(context: Field): void {
  checkId(context.at("runAsUser"));
  checkId(context.at("runAsGroup"));
  for (const profile of context.members(
    context.minor >= 30 ? ["seccompProfile", "appArmorProfile"] : ["seccompProfile"],
  ).present) {
    const name = profile.path.at(-1) === "seccompProfile" ? "seccomp" : "AppArmor";
    const [type, local] = [profile.at("type"), profile.at("localhostProfile")];
    type
      .required(`type is required when ${String(profile.path.at(-1))} is set`)
      ?.oneOf("Localhost", "RuntimeDefault", "Unconfined");
    if (type.isNot("Localhost")) local.written?.invalid(`can only be set when ${name} type is Localhost`);
    else if (type.isSet && local.isAbsent) local.missing(`must be set when ${name} type is Localhost`);
    else if (name === "seccomp") local.check(descendingPath);
  }
}

export function checkSecurityContext(context: Field, pod: Field): void {
  checkSharedSecurityContext(context);
  if (context.minor >= 33) {
    context.at("procMount").written?.oneOf("Default", "Unmasked");
    if (context.at("procMount").is("Unmasked") && pod.at("hostUsers").isNot(false)) {
      context.at("procMount").invalid("`hostUsers` must be false to use `Unmasked`");
    }
  }
  const escalation = context.at("allowPrivilegeEscalation").called(context.name);
  if (!escalation.is(false)) return;
  if (context.at("privileged").is(true))
    escalation.invalid("cannot set `allowPrivilegeEscalation` to false and `privileged` to true");
  if (context.at("capabilities", "add").items.some((name) => name.is("CAP_SYS_ADMIN"))) {
    escalation.invalid("cannot set `allowPrivilegeEscalation` to false and `capabilities.Add` CAP_SYS_ADMIN");
  }
}
