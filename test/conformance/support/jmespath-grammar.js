// JMESPath that mostly fits its functions' types, on objects that may lack a field.
import { lines } from "./grammar.js";

// A backtick is written as ~ here.
const expressions = (text) => lines(text.replaceAll("~", "`"));

export const JMESPATH_GRAMMAR = {
  object: { leaves: ["request.object", "request.oldObject"] },
  word: { leaves: ["'gold'", "'web'", "'db'", "'true'", "''", "'b'", "'-'", "','", "'1'", "'1Gi'", "'1h'"] },
  small: { leaves: ["`0`", "`1`", "`2`", "`3`", "`-1`", "`1.5`"] },
  order: { leaves: ["<", "<=", ">", ">=", "==", "!="] },
  regex: { leaves: ["'^web'", "'(?i)BOB'", "'[[:alpha:]]+'", String.raw`'(\d+)\.'`, "'[a-e]*'"] },
  amount: {
    leaves: [
      "<object>.metadata.annotations.size",
      "<object>.metadata.annotations.ttl",
      "'1Gi'",
      "'30m'",
      "'2h'",
      "<small>",
    ],
  },
  containers: { leaves: ["<object>.spec.containers", "<object>.spec.template.spec.containers"] },
  map: {
    leaves: expressions(`
      <object>.metadata.labels
      <object>.metadata.annotations
      ~{"tier": "gold"}~`),
    forms: expressions(`
      merge(<map>, <map>)
      (<object>.data || <map>)
      {tier: <string>, other: <number>}
      object_from_lists(<list>, <list>)`),
  },
  string: {
    leaves: expressions(`
      <word>
      <object>.metadata.name
      <object>.kind
      <object>.metadata.labels.tier
      <object>.metadata.labels."example.org/keep"
      <object>.metadata.annotations.size
      <object>.metadata.annotations.ttl
      <object>.metadata.annotations.version
      <object>.metadata.annotations.owners
      (<object>.data.state || <word>)
      request.operation
      request.userInfo.username
      serviceAccountName`),
    forms: expressions(`
      (<string> || <string>)
      (<bool> && <string> || <string>)
      to_upper(<string>)
      to_lower(<string>)
      trim(<string>, <word>)
      trim_prefix(<string>, <word>)
      truncate(<string>, <small>)
      replace(<string>, <word>, <word>, <small>)
      replace_all(<string>, <word>, <word>)
      regex_replace_all(<regex>, <string>, '[$1]')
      regex_replace_all_literal(<regex>, <string>, '$1')
      base64_encode(<string>)
      base64_decode(base64_encode(<string>))
      sha256(<string>)
      reverse(<string>)
      path_canonicalize(join('/', ['..', <string>, '', '.', <string>]))
      join(<word>, <list>)
      lookup(<map>, 'tier')
      not_null(<object>.metadata.labels.team, <string>)
      type(<any>)
      to_string(<any>)
      max(<list>)
      (<list> | [0])
      (<list> | [-1])
      add(<amount>, <amount>)
      subtract(<amount>, <amount>)
      multiply(<amount>, <small>)
      time_add(time_utc(<object>.metadata.annotations.since), '90m')
      time_diff(<object>.metadata.annotations.since, '2025-06-01T00:00:00Z')
      time_to_cron(time_truncate('2025-06-01T10:47:11Z', <object>.metadata.annotations.ttl))`),
  },
  number: {
    leaves: ["<small>", "<object>.spec.replicas", "(<object>.spec.ratio || `7`)", "length(<map>)"],
    forms: expressions(`
      length(<string>)
      length(<list>)
      to_number(<string>)
      add(<number>, <number>)
      divide(<number>, <number>)
      modulo(<number>, <number>)
      round(divide(<number>, ~3~), <small>)
      abs(<number>)
      ceil(<number>)
      sum([<number>, <number>])
      avg([<number>, <number>])`),
  },
  list: {
    leaves: expressions(`
      ['web', 'gold']
      ~[]~
      request.userInfo.groups
      <object>.spec.tags
      sort(keys(<map>))
      <containers>[].image
      <containers>[*].name`),
    forms: expressions(`
      split(<string>, <word>)
      [<string>, <string>]
      [<list>, <list>][]
      (<list> || <list>)
      (<list> | [1:])
      (<list> | [::-1])
      (<list> | [?@ != <word>])
      (<list> | [?contains(@, <word>)])
      sort(values(<map>))
      map(&to_upper(@), <list>)
      items(<map>, 'k', 'v')[].v
      sort_by(<containers>, &image)[].name
      to_array(<string>)
      parse_json(<object>.metadata.annotations.owners)
      <containers>[?securityContext.runAsNonRoot].name
      <containers>[?securityContext.runAsNonRoot == ~false~].name
      <containers>[].ports[].protocol
      <containers>[*].resources.limits.memory`),
  },
  bool: {
    leaves: ["`true`", "<object>.spec.paused", "(<string> == <word>)", "contains(keys(<map>), 'tier')"],
    forms: expressions(`
      (<bool> && <bool>)
      (<bool> || <bool>)
      !(<any>)
      (<any> == <any>)
      (<number> <order> <number>)
      (<string> <order> <string>)
      contains(<list>, <string>)
      contains(<string>, <word>)
      starts_with(<string>, <word>)
      ends_with(<string>, <word>)
      equal_fold(<string>, 'GOLD')
      regex_match(<regex>, <string>)
      pattern_match('*b?*', <string>)
      label_match(<map>, <map>)
      to_boolean(<string>)
      semver_compare(<object>.metadata.annotations.version, '>=1.2.3 <1.10.0 || 2.x')
      time_before(<object>.metadata.annotations.since, '2024-12-31T23:30:00Z')`),
  },
  any: {
    leaves: ["<string>", "<number>"],
    forms: ["<string>", "<string>", "<number>", "<bool>", "<list>", "<map>", "compare(<string>, <word>)"],
  },
};
