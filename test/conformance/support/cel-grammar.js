// Well-typed CEL, which may still fail on an object that lacks a field.
import { expander, lines } from "./grammar.js";

export const CEL_GRAMMAR = {
  object: { leaves: ["oldObject", "oldObject", "oldObject", "oldObject", "(object == null ? oldObject : object)"] },
  label: { leaves: ["'tier'", "'team'", "'example.org/keep'", "'absent'"] },
  note: { leaves: ["'size'", "'ttl'", "'version'", "'owners'", "'address'"] },
  word: { leaves: ["'gold'", "'web'", "'db'", "'true'", "''", "'b'", "'-'", "','", "'é'", "'frozen'", "'shop'"] },
  small: { leaves: ["0", "1", "2", "3", "-1"] },
  order: { leaves: ["<", "<=", ">", ">=", "==", "!="] },
  regex: {
    leaves: lines(String.raw`
    '^web'
    '(?i)^BOB$'
    '[[:alpha:]]+'
    r'\d+\z'
    r'\pL{2}'
    '[a-e]*'
    '^$'
    r'(?:\w)-|\.'`),
  },
  map: { leaves: ["<object>.metadata.labels", "<object>.metadata.annotations", "{'tier': 'gold', 'a': 'b'}"] },
  containers: { leaves: ["oldObject.spec.template.spec.containers", "oldObject.spec.?containers.orValue([])"] },
  optional: {
    leaves: lines(`
      <object>.metadata.?labels[?<label>]
      <object>.?data.state
      object.?metadata.?labels.tier
      oldObject.?spec.?mode
      namespaceObject.?metadata.labels[?<label>]
      optional.of(<word>)`),
    forms: lines(`
      <optional>.or(<optional>)
      <optional>.optMap(v, v + <word>)
      <optional>.optFlatMap(v, optional.ofNonZeroValue(v))
      optional.ofNonZeroValue(<string>)
      <list>[?<small>]
`),
  },
  quantity: {
    leaves: ["quantity(oldObject.metadata.annotations.size)", "quantity('1024Mi')", "quantity('1.5')"],
    forms: ["<quantity>.add(<quantity>)", "<quantity>.sub(<small>)"],
  },
  duration: {
    leaves: ["duration(oldObject.metadata.annotations.ttl)", "duration('1.5h')"],
    forms: ["(<duration> + <duration>)", "(<time> - <time>)"],
  },
  time: {
    leaves: ["timestamp(oldObject.metadata.annotations.since)", "timestamp('2024-12-31T23:00:00Z')"],
    forms: ["(<time> + <duration>)", "(<time> - <duration>)"],
  },
  string: {
    leaves: lines(`
      <word>
      <object>.metadata.name
      oldObject.kind
      <object>.metadata.labels[<label>]
      <object>.metadata.annotations[<note>]
      <object>.metadata.annotations[<note>]
      request.operation
      request.name
      request.namespace
      request.resource.resource
      request.userInfo.username
      <optional>.orValue(<word>)
      <optional>.orValue(<word>)`),
    forms: lines(`
      (<string> + <string>)
      (<bool> ? <string> : <string>)
      <string>.lowerAscii()
      <string>.upperAscii()
      <string>.trim()
      <string>.replace(<word>, <word>)
      <string>.replace(<word>, <word>, <small>)
      <string>.substring(<small>)
      <string>.substring(<small>, <small>)
      <string>.charAt(<small>)
      <string>.find(<regex>)
      strings.quote(<string>)
      <list>.join(<word>)
      <list>[<small>]
      <list>.max()
      <optional>.value()
      string(<int>)
      string(<bool>)
      string(<duration>)
      string(int(<time>))
      string(double(<int>) / 4.0)
      '%s has %d'.format([dyn(<string>), dyn(<int>)])
      url(oldObject.metadata.annotations.address).getHostname()
      <containers>[0].imagePullPolicy
      <containers>[0].resources.limits.memory`),
  },
  int: {
    leaves: ["<small>", "<small>", "oldObject.?spec.?replicas.orValue(7)", "size(<map>)", "oldObject.spec.replicas"],
    forms: lines(`
      (<int> + <int>)
      (<int> - <int>)
      (<int> * <int>)
      (<int> / <int>)
      (<int> % <int>)
      size(<string>)
      <list>.size()
      int(oldObject.data.count)
      string(<string>).indexOf(<word>)
      string(<string>).lastIndexOf(<word>)
      string(<string>).indexOf(<word>, <small>)
      <list>.indexOf(<word>)
      <list>.map(v, size(v)).sum()
      [1, 2].map(i, i * <int>).min()
      <quantity>.compareTo(<quantity>)
      <quantity>.asInteger()
      <duration>.getMinutes()
      <time>.getDayOfWeek()
      <time>.getDayOfYear()
      <time>.getDayOfMonth()
      <time>.getHours('+05:30')
      <time>.getHours('Europe/Paris')
      semver(oldObject.metadata.annotations.version).minor()
      semver(oldObject.metadata.annotations.version, true).major()`),
  },
  list: {
    leaves: lines(`
      ['web', 'db', 'gold']
      [<word>]
      request.userInfo.groups
      oldObject.?spec.?tags.orValue(['a'])
      <containers>.map(c, string(c.image))`),
    forms: lines(`
      <string>.split(<word>)
      <string>.split(<word>, <small>)
      <string>.findAll(<regex>)
      <string>.findAll(<regex>, <small>)
      (<list> + <list>)
      <list>.filter(v, v != <string>)
      <list>.map(v, size(v) > 2, v + <word>)
      <list>.transformList(i, v, string(i) + v)`),
  },
  bool: {
    leaves: lines(`
      object == null
      has(<object>.metadata.labels.tier)
      has(oldObject.spec.paused)
      has(oldObject.data)
      has(request.namespace)
      has(object.metadata)
      <label> in <map>
      <optional>.hasValue()
      <string> == <word>
      <string> != <word>
      request.operation == 'DELETE'
      namespaceObject == null
      object.metadata.labels == oldObject.metadata.labels
      object.?spec == oldObject.?spec
      oldObject.spec.paused == true
      oldObject.spec.ratio <order> 1`).map((text) => `(${text})`),
    forms: lines(`
      <bool> && <bool>
      <bool> && <bool>
      <bool> || <bool>
      <bool> || <bool>
      !<bool>
      <bool> ? <bool> : <bool>
      <string> <order> <string>
      <int> <order> <int>
      <duration> <order> <duration>
      <time> <order> <time>
      <optional> == optional.of(<word>)
      <string> in <list>
      <string>.startsWith(<word>)
      <string>.endsWith(<word>)
      <string>.contains(<word>)
      <string>.matches(<regex>)
      <list> == <list>
      <list>.isSorted()
      <list>.all(v, v != <string>)
      <list>.exists(v, v == <string>)
      <list>.exists_one(v, v.contains(<word>))
      <map>.exists(k, v, k == <label> && v != <word>)
      <map>.transformMap(k, v, size(v))[<label>] > 2
      <map>.transformMapEntry(k, v, {k + v: 1}).exists(k, k == 'tiergold')
      <containers>.exists(c, c.securityContext.runAsNonRoot)
      <containers>.all(c, c.?ports.orValue([]).all(p, p.protocol == 'TCP'))
      sets.contains(<list>, <list>)
      sets.intersects(<list>, <list>)
      sets.equivalent(<list>, <list>)
      type(dyn(<string>)) == string
      isQuantity(<string>)
      <quantity>.isGreaterThan(<quantity>)
      <quantity> == <quantity>
      <quantity>.isInteger()
      isURL(<string>)
      isIP(<string>)
      isSemver(<string>)
      semver(oldObject.metadata.annotations.version).isLessThan(semver('1.10.0'))
      cidr('10.0.0.0/8').containsIP(string(oldObject.metadata.annotations.address))
      ip(oldObject.metadata.annotations.address).isLoopback()
      format.dns1123Label().validate(<string>).hasValue()
      format.named('labelValue').value().validate(<string>).hasValue()`).map((text) => `(${text})`),
  },
};

const extended = (symbol, forms) => ({
  ...CEL_GRAMMAR[symbol],
  forms: [...CEL_GRAMMAR[symbol].forms, ...lines(forms)],
});

/** With the further list functions, which the API server takes in a new policy only from 1.35. */
export const KYVERNO_CEL_GRAMMAR = {
  ...CEL_GRAMMAR,
  // The `kyverno` program reads a file's integers as doubles, which its webhook does not.
  int: { ...CEL_GRAMMAR.int, leaves: CEL_GRAMMAR.int.leaves.filter((leaf) => !leaf.includes("replicas")) },
  optional: extended(
    "optional",
    `
    <list>.first()
    <list>.last()`,
  ),
  list: extended(
    "list",
    `
    <map>.map(k, string(k)).sort()
    lists.range(3).map(i, string(i))
    <list>.distinct()
    <list>.reverse()
    <list>.sortBy(v, string(v).upperAscii())
    <list>.slice(<small>, <small>)
    <list>.map(v, [v, v]).flatten()`,
  ),
};

/** Either a deep condition, or a computed message that shows the exact value of an expression. */
export function generateValidation(random, grammar) {
  const expand = expander(grammar, random);
  if (random.chance()) return { expression: expand("bool", 3) };
  const type = random.pick(["string", "int", "list"]);
  const value = type === "list" ? `${expand(type, 2)}.join('|')` : expand(type, 2);
  return { expression: "false", message: "It fails.", messageExpression: `'<' + string(${value}) + '>'` };
}
