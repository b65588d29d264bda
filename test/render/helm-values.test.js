import { describe, expect, test } from "vitest";
import { placeholder } from "../../src/kube/placeholder.js";
import { applySet, SetSyntaxError } from "../../src/render/helm/set-value.js";
import {
  appChart,
  clusterOf,
  failureOf,
  prepare,
  release,
  releaseOf,
  render,
  showing,
  shown,
  toolchain,
} from "../support/helm.js";
import { configMap, secret } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { scratchFolder, writeFiles } from "../support/repository.js";

const echo = (values) => appChart({ "a.yaml": showing(".Values") }, { values });
const from = (kind, name, fields) => ({ kind, name, ...fields });
const holding = (data, name = "values") => configMap(`web/${name}`, { data });
const ENCRYPTED = "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]";
const PLACEHOLDER = expect.stringMatching(/^prunecheck-unknown-/);

describe("values files", () => {
  const files = {
    ...echo("own: 1\nm: {a: 1}"),
    "env/one.yaml": "m: {b: 2}\nl: [1]",
    "env/two.yaml": "m: {c: 3}\nl: [2]",
  };

  test("of a HelmRelease replace values.yaml", async () => {
    const values = async (spec) => shown(await render(files, releaseOf(spec)));
    expect(await values({ valuesFiles: ["env/one.yaml", "./env/two.yaml"] })).toEqual({ m: { b: 2, c: 3 }, l: [2] });
    expect(await values({ valuesFile: "env/one.yaml" })).toEqual({ m: { b: 2 }, l: [1] });
    expect(await values({ valuesFiles: ["none.yaml"], ignoreMissingValuesFiles: true })).toEqual({
      own: 1,
      m: { a: 1 },
    });
    expect((await failureOf(values({ valuesFiles: ["none.yaml"] }))).message).toMatch(/none.yaml: this values file/);
  });

  test("of a root chart lie over values.yaml", async () => {
    const root = {
      kind: "chart",
      chart: "charts/app",
      release: "app",
      namespace: "web",
      valuesFiles: ["env/one.yaml"],
      values: { l: [9], own: null },
    };
    expect(shown(await render(files, root))).toEqual({ m: { a: 1, b: 2 }, l: [9] });
    expect((await prepare(files, root)).inputs).toEqual(["charts/app", "env/one.yaml"]);
    const failure = await failureOf(render({ ...files, "env/one.yaml": "a: 1\nb: c: d\n" }, root));
    expect(failure).toMatchObject({ kind: "broken", location: { file: "env/one.yaml", line: 2 } });
  });
});

describe("valuesFrom", () => {
  test("is read in order, below the inline values", async () => {
    const cluster = clusterOf(
      holding({ "values.yaml": "a: 1\nb: 1\nc: 1" }),
      secret("web/more", { own: "b: 2\nc: 2" }),
    );
    const valuesFrom = [
      from("ConfigMap", "values"),
      from("Secret", "more", { valuesKey: "own" }),
      from("Secret", "more", { optional: true }),
      from("Secret", "absent", { optional: true }),
    ];
    const odd = "a\u0085b\u2028\u007f😀";
    const rendering = await render(echo("a: 0\nz: 0"), release({ valuesFrom, values: { c: odd } }), { cluster });
    expect([shown(rendering), rendering.doubts]).toEqual([{ a: 1, b: 2, c: odd, z: 0 }, []]);
  });

  test("sets a targetPath like --set", async () => {
    const data = { list: "{a,1}", quoted: "'true'", flag: "true", raw: "{a,b}\\", inline: "new" };
    const at = (valuesKey, targetPath, literal) => from("ConfigMap", "values", { valuesKey, targetPath, literal });
    const valuesFrom = [
      at("inline", "m.k"),
      at("list", "l[1].x"),
      at("quoted", "a\\.b"),
      at("flag", "f"),
      at("raw", "r", true),
      at("inline", "top"),
    ];
    const unit = release({ valuesFrom, values: { m: { k: "old" }, top: "old" } });
    const options = { cluster: clusterOf(holding(data)) };
    const expected = { m: { k: "new" }, l: [null, { x: ["a", 1] }], "a.b": "true", f: true, r: "{a,b}\\", top: "old" };
    expect(shown(await render(echo(), unit, options))).toEqual(expected);
    expect(shown(await render(echo(), unit, { ...options, fluxVersion: "2.3" })).m).toEqual({ k: "old" });
    expect(unit.spec.values.m.k).toBe("old");
  });

  test("keeps an integer at a targetPath from printing as a float", async () => {
    const unit = release({ valuesFrom: [from("ConfigMap", "values", { valuesKey: "id", targetPath: "account" })] });
    const files = appChart({ "a.yaml": showing("print .Values.account") });
    expect(shown(await render(files, unit, { cluster: clusterOf(holding({ id: "123456789012" })) }))).toBe(
      "123456789012",
    );
  });

  test.each([
    [{ other: "" }, {}, /the key "values.yaml" of Secret\/web\/s does not exist/],
    [{ "values.yaml": "a: *hunter22" }, {}, /invalid YAML at line 1/],
    [{ "values.yaml": "hunter22" }, {}, /must hold a map/],
    [{ "values.yaml": "x,hunter22" }, { targetPath: "a" }, /cannot be set at the targetPath "a"/],
  ])("is broken by %j, which it does not quote", async (data, fields, message) => {
    const unit = release({ valuesFrom: [from("Secret", "s", fields)] });
    const failure = await failureOf(render(echo(), unit, { cluster: clusterOf(secret("web/s", data)) }));
    expect(failure).toMatchObject({ kind: "broken", message: expect.stringMatching(message) });
    expect(failure.message).not.toContain("hunter22");
  });
});

describe("values that are unknown offline", () => {
  test("become a placeholder at a targetPath, and a doubt for a whole file", async () => {
    const sealed = secret("web/sealed", { "values.yaml": ENCRYPTED }, { sops: { mac: ENCRYPTED } });
    const valuesFrom = [
      from("Secret", "outside", { targetPath: "a.b" }),
      from("ConfigMap", "outside"),
      from("Secret", "sealed"),
    ];
    const rendering = await render(echo(), release({ valuesFrom }), { cluster: clusterOf(sealed) });
    expect(shown(rendering)).toEqual({ a: { b: PLACEHOLDER } });
    expect(rendering.doubts).toEqual([
      expect.stringContaining("ConfigMap/web/outside"),
      expect.stringContaining("Secret/web/sealed"),
    ]);
  });

  test("are replaced one by one in a file that SOPS encrypted, so that encrypting again changes nothing", async () => {
    const unit = release({ valuesFrom: [from("Secret", "s")] });
    const options = (cipher) => ({
      cluster: clusterOf(secret("web/s", { "values.yaml": `a: ${cipher}\nb: 1\nsops:\n  mac: ${cipher}` })),
    });
    expect(shown(await render(echo(), unit, options(ENCRYPTED)))).toEqual({ a: PLACEHOLDER, b: 1 });
    const again = await prepare(echo(), unit, options(ENCRYPTED.replace("AAAA", "BBBB")));
    expect(again.key).toBe((await prepare(echo(), unit, options(ENCRYPTED))).key);
  });

  test("raise a doubt where they switch something on", async () => {
    const values = { ingress: { enabled: placeholder("a"), host: placeholder("b") } };
    expect((await render(echo(), release({ values }))).doubts).toEqual([
      "the value ingress.enabled is not known offline",
    ]);
  });

  test("pass the schema, as any value does where validation is off", async () => {
    const files = { ...echo(), "charts/app/values.schema.json": '{"properties": {"port": {"type": "integer"}}}' };
    const values = { port: "http" };
    const failure = await failureOf(render(files, release({ values })));
    expect(failure).toMatchObject({ kind: "broken", location: { file: "charts/app/values.schema.json" } });
    expect(shown(await render(files, release({ values: { port: placeholder("a") } })))).toEqual({ port: PLACEHOLDER });
    expect(shown(await render(files, release({ values, install: { disableSchemaValidation: true } })))).toEqual(values);
  });
});

describe("a failure", () => {
  const outside = release({ valuesFrom: [from("Secret", "outside")] });

  test("quotes Helm with repository paths, and is not certain while values are unknown", async () => {
    const files = appChart({ "a.yaml": '\n\n{{ required "set a token" .Values.token }}' });
    const location = { file: "charts/app/templates/a.yaml", line: 3 };
    const message = "helm: execution error at (charts/app/templates/a.yaml:3:3): set a token";
    expect(await failureOf(render(files))).toEqual({ kind: "broken", message, location });
    expect(await failureOf(render(files, outside))).toEqual({
      kind: "unreachable",
      message,
      location,
      remedy: expect.stringContaining("existing"),
    });
  });

  test("points into the helper that failed", async () => {
    const files = appChart({
      "_h.tpl": '{{ define "h" }}\n{{ .Values.a.b }}{{ end }}',
      "a.yaml": '{{ include "h" . }}',
    });
    const location = { file: "charts/app/templates/_h.tpl", line: 2 };
    expect(await failureOf(render(files))).toMatchObject({ kind: "broken", location });
    expect(await failureOf(render(files, outside))).toMatchObject({ kind: "unreachable", location });
  });

  test("of syntax is certain whatever the values", async () => {
    const failure = await failureOf(render(appChart({ "a.yaml": "\n{{ if }}" }), outside));
    expect(failure).toMatchObject({ kind: "broken", location: { file: "charts/app/templates/a.yaml", line: 2 } });
  });

  test("names the template whose output is no YAML, and a damaged values.yaml", async () => {
    expect((await failureOf(render(appChart({ "a.yaml": "a: b: c" })))).location).toEqual({
      file: "charts/app/templates/a.yaml",
    });
    expect((await failureOf(render(echo("a: 1\nb: c: d\n")))).location).toEqual({
      file: "charts/app/values.yaml",
      line: 2,
    });
  });

  test("over the Kubernetes version names the setting", async () => {
    const files = { "charts/app/Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.0.0\nkubeVersion: <1.30.0" };
    expect(await failureOf(render(files))).toMatchObject({
      kind: "unreachable",
      remedy: expect.stringContaining("kubeVersion"),
    });
    expect((await render(files, release(), { kubeVersion: "1.29" })).objects).toEqual([]);
  });

  test("shows no value of a Secret, however the chart came by it", async () => {
    const cluster = clusterOf(
      secret("web/s", { "values.yaml": 'word: hunter22\npin: 98765432\nshort: qz7\nodd: "x\\"y-secret"' }),
      secret("flux-system/variables", { TOKEN: "substituted-token" }),
      secret("web/live", { key: "looked-up-key" }),
    );
    const files = appChart({
      "a.yaml":
        '{{ fail (print "bad " (toJson .Values) " " .Values.pin " " (upper .Values.word) " " (lookup "v1" "Secret" "web" "live").data) }}',
    });
    const unit = release({
      valuesFrom: [from("Secret", "s")],
      values: { token: "substituted-token", open: "visible" },
    });
    const { message } = await failureOf(render(files, unit, { cluster }));
    expect(message).toContain(
      'bad {"odd":"(secret)","open":"visible","pin":(secret),"short":"(secret)","token":"(secret)","word":"(secret)"} (secret) (secret) map[key:(secret)]',
    );
  });
});

describe("the --set grammar", () => {
  const parse = (text, strings) => {
    const values = {};
    try {
      applySet(values, text, { strings });
    } catch (error) {
      if (error instanceof SetSyntaxError) return "refused";
      throw error;
    }
    return JSON.parse(JSON.stringify(values, (_, value) => (typeof value === "bigint" ? Number(value) : value)));
  };
  const PIECES = [
    "a",
    "b",
    ".",
    ".",
    "=",
    "=",
    ",",
    "[0]",
    "[2]",
    "[",
    "]",
    "{",
    "}",
    "\\",
    "1",
    "0",
    "-",
    "True",
    "null",
    " ",
    "é",
  ];

  test("agrees with Helm on random assignments", async () => {
    const random = seeded(7);
    const helm = await toolchain.get("helm");
    const cwd = writeFiles(scratchFolder(), echo());
    const ask = async (flags) => {
      const { exitCode, stdout } = await helm.run(["template", "charts/app", ...flags], { cwd });
      return exitCode === 0 ? JSON.parse(Buffer.from(/json: "(.*)"/.exec(stdout)[1], "base64").toString()) : "refused";
    };
    const start = () => random.pick(["", "=", "[1]=", ".a=", "[0].a=", "[0][1]=", "={"]);
    for (const strings of [false, true]) {
      const flag = strings ? "--set-string" : "--set";
      const texts = Array.from({ length: 1500 }, (_, index) => `k${index}${start()}${random.text(PIECES, 7)}`);
      // What is accepted and keeps to a key of its own can share one run of Helm.
      const accepted = texts.filter((text) => Object.keys(parse(text, strings)).length === 1);
      expect(accepted.length).toBeGreaterThan(500);
      const ours = Object.assign({}, ...accepted.map((text) => parse(text, strings)));
      expect(await ask(accepted.map((text) => `${flag}=${text}`))).toEqual(ours);
      // Helm 3 refuses an index that is never closed, and Helm 4 ignores it.
      const others = texts.filter((text) => !accepted.includes(text) && !/\[[^\]]*$/.test(text)).slice(0, 12);
      const answers = await Promise.all(others.map(async (text) => [text, await ask([`${flag}=${text}`])]));
      expect(answers).toEqual(others.map((text) => [text, parse(text, strings)]));
    }
  });

  test("bounds indexes and depth, and leaves prototypes alone", () => {
    expect([parse("a[65537]=1"), parse(`${"a.".repeat(31)}a=1`), parse(`a${"[0]".repeat(5000)}=1`)]).toEqual([
      "refused",
      "refused",
      "refused",
    ]);
    expect(JSON.stringify(parse("__proto__.polluted=1"))).toBe('{"__proto__":{"polluted":1}}');
    expect({}.polluted).toBeUndefined();
  });
});
