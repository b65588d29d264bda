import { createPrivateKey, X509Certificate } from "node:crypto";
import { describe, expect, test } from "vitest";
import { appChart, failureOf, names, packed, release, render, session, showing, shown } from "../support/helm.js";
import { seeded } from "../support/random.js";
import { scratchFolder } from "../support/repository.js";

const map = (name, data = "") => `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\ndata:\n${data}\n`;
const showingAll = (expressions) =>
  showing(
    `dict ${Object.entries(expressions)
      .map(([key, code]) => `"${key}" (${code})`)
      .join(" ")}`,
  );

/** Renders in two runs that share nothing, and requires one start of helm for each and the same objects. */
async function steady(files, unit) {
  const sessions = [session(), session()];
  const [first, second] = await Promise.all(sessions.map((one) => one.render(files, unit)));
  expect(second.objects).toEqual(first.objects);
  expect(sessions.map(({ runs }) => runs.length)).toEqual([1, 1]);
  return first;
}

describe("a function of chance", () => {
  test("gives the same result on every run, in the form of the real one", async () => {
    const forms = {
      "randAlpha 12": /^[a-zA-Z]{12}$/,
      "40 | randAlphaNum": /^[a-zA-Z\d]{40}$/,
      "randNumeric (len (randAscii 7))": /^\d{7}$/,
      'randAlpha 0 | printf "<%s>"': /^<>$/,
      "randBytes 24 | b64dec | len": /^24$/,
      "randInt 5 8 | until | len": /^[567]$/,
      'print "id-" uuidv4': /^id-[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/,
      'date "2006-01-02" now': /^20\d\d-\d\d-\d\d$/,
      "now.Unix": /^\d{10}$/,
      'now | dateModify "-90m" | ago': /^1h30m0s$/,
      "ago (sub now.Unix 5)": /^6s$/,
      'shuffle "abcdéfghij"': /^(?!abcdéfghij)(?!.*(.).*\1)[a-dé-éf-j]{10}$/,
      '"pw" | htpasswd "me"': /^me:\$2a\$10\$[./\w]{53}$/,
      'bcrypt "pw"': /^\$2a\$10\$[./\w]{53}$/,
      'encryptAES "key" "text" | b64dec | len': /^32$/,
      'encryptAES "key" "text" | decryptAES "key"': /^text$/,
      'keys (dict "c" 1 "a" 1) (dict "d" 1 "b" 1) | join "|"': /^a\|b\|c\|d$/,
      'dict "c" 3 "a" 1 "b" (list 2) | values | toJson': /^\[1,\[2\],3\]$/,
      '"randAlpha 3 | now"': /^randAlpha 3 \| now$/,
    };
    const results = shown(await steady(appChart({ "a.yaml": showing(`list (${Object.keys(forms).join(") (")})`) })));
    for (const [index, form] of Object.values(forms).entries()) expect(String(results[index])).toMatch(form);
  });

  test("makes certificates and keys that parse, and that follow their arguments", async () => {
    const certificates = (host) =>
      appChart({
        "a.yaml": `{{- $ca := genCA "ca" 365 -}}\n{{- $key := genPrivateKey "rsa" }}\n${showingAll({
          ca: "$ca",
          signed: `genSignedCert "web" nil (list "${host}") 365 $ca`,
          own: 'genSelfSignedCertWithKey "web" nil nil 1 $key',
          rebuilt: "buildCustomCert (b64enc $ca.Cert) (b64enc $key)",
        })}`,
      });
    const [before, after] = [shown(await steady(certificates("a"))), shown(await render(certificates("b")))];
    for (const { Cert, Key } of Object.values(before)) {
      expect(new X509Certificate(Cert).subject).toContain("CN=");
      expect(createPrivateKey(Key).type).toBe("private");
    }
    expect(Object.keys(before).filter((key) => before[key].Cert !== after[key].Cert)).toEqual(["signed"]);
  });

  test("is pinned in subcharts and in what reaches tpl, and left alone in what is only printed", async () => {
    const subchart = (name) => ({
      [`${name}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
      [`${name}/values.yaml`]: "token: '{{ uuidv4 }}'\n",
      [`${name}/templates/${"long".repeat(30)}.yaml`]: map(
        `${name}-{{ randAlpha 5 | lower }}`,
        "  a: {{ tpl .Values.token . }}",
      ),
    });
    const folder = Object.entries(subchart("folder")).map(([path, text]) => [`charts/app/charts/${path}`, text]);
    const inner = { "outer/charts/inner-1.0.0.tgz": packed(subchart("inner")) };
    const files = {
      ...appChart({
        "a.yaml": showingAll({
          quoted: "tpl .Values.quoted .",
          nested: "tpl .Values.nested $",
          folded: "tpl (toYaml .Values.long) .",
          given: "$ | tpl .Values.given",
          file: 'tpl (.Files.Get "app.conf") .',
          literal: 'tpl "{{ randAlpha 9 }}" .',
          escaped: "tpl .Values.escaped .",
          printed: ".Values.quoted",
        }),
      }),
      ...Object.fromEntries(folder),
      "charts/app/charts/outer-1.0.0.tgz": packed({ ...subchart("outer"), ...inner }),
      "charts/app/app.conf": "since {{ now }}, {{ randInt 0 100000 }}\r\n",
      "charts/app/values.yaml": `quoted: "{{ htpasswd \\"me\\" \\"pw\\" }}"
nested: "{{ tpl .Values.quoted . }}"
escaped: '{{ "{{ uuidv4 }}" }}'
long: {text: "${"word ".repeat(14)}{{ randAlphaNum 20 | lower | upper | lower }}"}
`,
    };
    const rendering = await steady(files, release({ values: { given: "{{- randNumeric 9 -}}" } }));
    expect(rendering.objects).toHaveLength(4);
    expect(shown(rendering)).toMatchObject({
      nested: expect.stringMatching(/^me:/),
      escaped: "{{ uuidv4 }}",
      printed: '{{ htpasswd "me" "pw" }}',
    });
  });

  const jobs = (items, before = "") =>
    appChart({
      "_name.tpl": '{{ define "suffix" }}{{ randAlpha 6 | lower }}{{ end }}',
      "a.yaml": `${before}{{- range list ${items} }}\n${map("{{ . }}-{{ randAlpha 6 | lower }}")}{{ end }}
{{- range until 3 }}\n${map('job-{{ include "suffix" (dict "context" $) }}')}{{ end }}`,
      "b.yaml": map('job-{{ include "suffix" . }}') + map("job-{{ randAlpha 6 | lower }}").repeat(2),
    });

  test("gives each call its own name, which other lines and items leave alone", async () => {
    const before = names((await steady(jobs('"x" "y" "z"'))).objects);
    const after = names(
      (await render(jobs('"y" "z"', `# A comment.\n${map("new-{{ randAlpha 6 | lower }}")}`))).objects,
    );
    expect(new Set(before).size).toBe(9);
    expect(before.filter((name) => !after.includes(name))).toEqual([expect.stringContaining("/x-")]);
  });

  test("stays random where pinning would merge two objects", async () => {
    const files = appChart({
      "a.yaml": `{{ define "id" }}{{ randAlpha . | lower }}{{ end }}\n${map('{{ include "id" 9 }}').repeat(2)}`,
    });
    expect(new Set(names((await render(files)).objects)).size).toBe(2);
  });

  test("leaves an error at the user's line and column", async () => {
    const failure = (code) => failureOf(render(appChart({ "a.yaml": `# A comment.\na: {{ randAlpha 8 }}${code}\n` })));
    expect(await failure('{{ fail "no" }}')).toMatchObject({
      message: expect.stringContaining("charts/app/templates/a.yaml:2:23"),
      location: { file: "charts/app/templates/a.yaml", line: 2 },
    });
    expect((await failure('{{ randAlpha (float64 "8") }}')).message).toContain("expected int; got float64");
  });

  test("gives from the cache what it gives without it", async () => {
    const cacheFolder = scratchFolder();
    const files = appChart({ "a.yaml": showing("list (toString now) (randAlphaNum 20)") });
    await session({ cacheFolder }).render(files);
    const warm = session({ cacheFolder });
    expect([shown(await warm.render(files)), warm.runs]).toEqual([shown(await render(files)), []]);
  });

  test("never hides the one edit among many random values", async () => {
    const calls = [
      "randAlphaNum 8",
      "uuidv4",
      "now | unixEpoch",
      "randInt 1 999999",
      'bcrypt "a"',
      'shuffle "abcdefgh"',
    ];
    const edits = [
      ["prod", "test"],
      ["1.0.100", "1.0.300"],
      ["{{ randAlphaNum 8 }}", "{{ randAlphaNum 16 }}"],
      ["{{ randAlphaNum 8 }}", "{{ randAlpha 8 }}"],
      ['{{ htpasswd "a" "b" }}', '{{ htpasswd "a" "c" }}'],
      ['{{ now | date "15" }}', '{{ now | date "04" }}'],
      ['{{ keys (dict "a" 1 "b" 1) | join "," }}', '{{ keys (dict "a" 1 "c" 1) | join "," }}'],
    ];
    const random = seeded(7);
    const noise = () => random.text([...calls.map((call) => `{{ ${call} }}`), "/", "x1"], 3);
    // Each file is one trial, so that two runs of helm serve them all.
    const trials = Array.from({ length: 60 }, (_, trial) => {
      const lines = Array.from({ length: 5 }, () => [noise(), noise()]);
      const [edited, edit] = [random.below(lines.length), random.pick(edits)];
      const line =
        (side) =>
        ([left, right], index) =>
          `  k${index}: '${left}${index === edited ? edit[side] : ""}${right}'`;
      return {
        name: `t${trial}`,
        edited,
        texts: [0, 1].map((side) => map(`t${trial}`, lines.map(line(side)).join("\n"))),
      };
    });
    const [base, head] = await Promise.all(
      [0, 1].map(async (side) => {
        const files = Object.fromEntries(trials.map(({ name, texts }) => [`${name}.yaml`, texts[side]]));
        return new Map((await render(appChart(files))).objects.map(({ metadata, data }) => [metadata.name, data]));
      }),
    );
    for (const { name, edited, texts } of trials) {
      const changed = Object.keys(base.get(name)).filter((key) => base.get(name)[key] !== head.get(name)[key]);
      expect(changed, texts[1]).toEqual([`k${edited}`]);
    }
  });
});
