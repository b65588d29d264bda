# Valid objects of Flux's CRDs and of those in crds.yaml.
apiVersion: shop.example.com/v1
kind: Widget
metadata: { name: web, namespace: default }
spec:
  size: 3
  replicas: 2
  step: 10
  ratio: 1.5
  level: 2
  note: héllo
  code: Ab-12
  port: http
  tags: [a, b]
  steps: [{ run: make }, { run: test, tries: 2 }]
  ports: [{ port: 53, name: dns }, { port: 53, protocol: UDP }]
  limits: { cpu: 1 }
  weights: { a: 2 }
  selector: { app: web }
  tls: { secret: web }
  resources: { cpu: "1" }
status: { replicas: 1 }
---
apiVersion: shop.example.com/v1
kind: Widget
metadata: { name: web, namespace: default }
spec:
  size: 1
  mode: Fast
  retry: { wait: 1s }
  opaque: {}
  anything: [1, { a: b }]
  values: { known: { count: 1 }, other: { a: 1 } }
  template: { apiVersion: v1, kind: ConfigMap, metadata: { name: a, labels: { app: web } }, data: { a: b } }
  source: { oci: app, tag: v1 }
  window: { from: 1, to: 5 }
---
apiVersion: shop.example.com/v1
kind: Format
metadata: { name: web }
spec:
  byte: aGVsbG8=
  cidr: 10.0.0.0/24
  date: "2024-02-29"
  time: "2024-02-29T10:00:00.5+01:00"
  duration: 1d
  email: a.b@example.com
  hostname: www.example.com
  ipv4: 10.0.0.1
  ipv6: fd00::1
  mac: 00:1a:2b:3c:4d:5e
  uri: https://example.com:8443/a?b=c
  uuid: 123e4567-e89b-12d3-a456-426614174000
  uuid4: 123e4567-e89b-42d3-a456-426614174000
  isbn: 978-0321751041
  ssn: 123-45-6789
  hexcolor: "#fff"
  rgbcolor: rgb(1, 20, 255)
  objectId: 507f1f77bcf86cd799439011
  shortName: my-name
  longName: my.long-name
  unchecked: a b %
---
apiVersion: shop.example.com/v1
kind: Gadget
metadata: { name: web, namespace: default }
spec:
  owner: web
  min: 2
  namespace: shop
  max-size: 3
  zone: a
  class: a
  size: 5
  zones: [a, b]
  hosts: [a.b, c.d]
  labels: { app: web }
  disks: [{ name: a, size: 5 }, { name: b, size: 9 }]
  backup: { target: s3 }
---
apiVersion: shop.example.com/v1
kind: Gadget
metadata: { name: web, namespace: default }
spec:
  min: 2
  max: 4
  ratio: 2
  timeout: 1d
  interval: 5m
  expires: "2030-01-01T00:00:00Z"
  key: aGVsbG8h
  surge: 25%
  memory: 512Mi
  url: https://example.com/a
  address: fd00::1
  network: 10.1.0.0/16
  host: web
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: web, namespace: default }
spec:
  interval: 10m
  path: ./apps
  prune: true
  sourceRef: { kind: GitRepository, name: flux-system }
  dependsOn: [{ name: infra }]
  decryption: { provider: sops, secretRef: { name: age } }
  postBuild: { substitute: { zone: a }, substituteFrom: [{ kind: ConfigMap, name: settings }] }
  patches: [{ patch: "[]", target: { kind: Deployment } }]
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: web, namespace: default }
spec:
  interval: 1h
  releaseName: web
  chart: { spec: { chart: web, version: 1.x, sourceRef: { kind: HelmRepository, name: charts } } }
  install: { crds: CreateReplace, remediation: { retries: 3 } }
  upgrade: { strategy: { name: RetryOnFailure, retryInterval: 5m } }
  driftDetection: { mode: enabled, ignore: [{ paths: [/spec/replicas] }] }
  valuesFrom: [{ kind: Secret, name: web, valuesKey: values.yaml }]
  values: { replicas: 2, image: { tag: v1 } }
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: { name: web, namespace: default }
spec:
  interval: 1m
  url: https://git.example/fleet
  ref: { branch: main }
  verify: { secretRef: { name: keys } }
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: Bucket
metadata: { name: web, namespace: default }
spec:
  interval: 1m
  bucketName: fleet
  endpoint: s3.example
  sts: { provider: ldap, endpoint: "https://sts.example", secretRef: { name: ldap } }
