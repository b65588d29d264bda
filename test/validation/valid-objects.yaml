# Objects that the API server takes, with as many fields as users write. Tests vary them.
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    labels: { app.kubernetes.io/name: web, helm.sh/chart: web-1.2.3 }
    annotations: { reloader.stakater.com/auto: "true" }
  spec:
    replicas: 2
    revisionHistoryLimit: 3
    minReadySeconds: 10
    strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
    selector: &selector { matchLabels: { app: web } }
    template:
      metadata: { labels: { app: web, tier: front }, annotations: { prometheus.io/port: "9090" } }
      spec:
        serviceAccountName: web
        imagePullSecrets: [{ name: registry }]
        terminationGracePeriodSeconds: 60
        securityContext:
          runAsNonRoot: true
          runAsUser: 1000
          fsGroup: 1000
          fsGroupChangePolicy: OnRootMismatch
          supplementalGroups: [44]
          seccompProfile: { type: RuntimeDefault }
        initContainers:
          - { name: migrate, image: "web:1.2", command: [migrate], volumeMounts: [{ name: data, mountPath: /data }] }
          - { name: proxy, image: "proxy:2", restartPolicy: Always, startupProbe: { tcpSocket: { port: 9000 } } }
        containers:
          - name: web
            image: web:1.2
            imagePullPolicy: IfNotPresent
            args: [--port, "8080"]
            ports: [{ name: http, containerPort: 8080, protocol: TCP }, { name: metrics, containerPort: 9090 }]
            env:
              - { name: TZ, value: Europe/Paris }
              - { name: PASSWORD, valueFrom: { secretKeyRef: { name: web, key: password, optional: true } } }
              - { name: NODE, valueFrom: { fieldRef: { fieldPath: spec.nodeName } } }
              - { name: MEMORY, valueFrom: { resourceFieldRef: { resource: limits.memory, divisor: 1Mi } } }
            envFrom: [{ configMapRef: { name: web }, prefix: WEB_ }, { secretRef: { name: web } }]
            resources: { requests: { cpu: 100m, memory: 128Mi }, limits: { cpu: 1, memory: 512Mi } }
            livenessProbe:
              httpGet: { path: /healthz, port: http, scheme: HTTP, httpHeaders: [{ name: Accept, value: text/plain }] }
              initialDelaySeconds: 5
              successThreshold: 1
            readinessProbe: { exec: { command: [ready] }, periodSeconds: 5, failureThreshold: 3 }
            lifecycle: { preStop: { exec: { command: [sleep, "5"] } } }
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              capabilities: { drop: [ALL], add: [NET_BIND_SERVICE] }
            volumeMounts:
              - { name: data, mountPath: /data, subPath: web }
              - { name: config, mountPath: /etc/web, readOnly: true }
              - { name: tmp, mountPath: /tmp }
        volumes:
          - { name: data, persistentVolumeClaim: { claimName: data } }
          - { name: config, configMap: { name: web, defaultMode: 420, items: [{ key: web.yaml, path: web.yaml }] } }
          - { name: tmp, emptyDir: { medium: Memory, sizeLimit: 64Mi } }
- apiVersion: apps/v1
  kind: Deployment
  metadata: { name: worker, namespace: shop, finalizers: [example.org/drain] }
  spec:
    progressDeadlineSeconds: 300
    selector: { matchExpressions: [{ key: app, operator: In, values: [worker] }] }
    template:
      metadata: { labels: { app: worker } }
      spec:
        priorityClassName: high
        runtimeClassName: nvidia
        nodeSelector: { kubernetes.io/arch: amd64 }
        tolerations:
          - { key: gpu, operator: Exists, effect: NoSchedule }
          - { key: pool, operator: Equal, value: spot, effect: NoExecute, tolerationSeconds: 60 }
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution: &nodes
              nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [one] }] }]
            preferredDuringSchedulingIgnoredDuringExecution:
              - { weight: 50, preference: { matchExpressions: [{ key: cores, operator: Gt, values: ["4"] }] } }
          podAntiAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                podAffinityTerm: { labelSelector: *selector, namespaces: [shop], topologyKey: kubernetes.io/hostname }
        topologySpreadConstraints:
          - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: *selector }
        containers:
          - name: worker
            image: worker:1
            resources: { requests: { nvidia.com/gpu: 1 }, limits: { nvidia.com/gpu: 1 } }
            livenessProbe: { grpc: { port: 9000 } }
- apiVersion: apps/v1
  kind: Deployment
  metadata: { name: plain, namespace: shop }
  spec:
    selector: *selector
    template: &plain { metadata: { labels: { app: web } }, spec: { containers: [{ name: web, image: "web:1" }] } }
- apiVersion: apps/v1
  kind: Deployment
  metadata: { name: single, namespace: shop }
  spec: { strategy: { type: Recreate }, selector: *selector, template: *plain }
- apiVersion: apps/v1
  kind: DaemonSet
  metadata: { name: agent, namespace: shop }
  spec:
    updateStrategy: { type: RollingUpdate, rollingUpdate: { maxUnavailable: 10% } }
    selector: *selector
    template:
      metadata: { labels: { app: web } }
      spec:
        hostNetwork: true
        hostPID: true
        os: { name: linux }
        dnsPolicy: None
        dnsConfig: { nameservers: [10.0.0.10], searches: [example.org], options: [{ name: ndots, value: "1" }] }
        hostAliases: [{ ip: 10.0.0.5, hostnames: [nas.example.org] }]
        securityContext: { sysctls: [{ name: kernel.shm_rmid_forced, value: "1" }] }
        containers:
          - name: agent
            image: agent:3
            ports: [{ containerPort: 9100, hostPort: 9100 }]
            securityContext: { privileged: true, runAsUser: 0 }
            volumeMounts: [{ name: root, mountPath: /host, mountPropagation: Bidirectional }]
        volumes:
          - { name: root, hostPath: { path: /var/lib, type: Directory } }
          - { name: media, nfs: { server: nas.example.org, path: /media } }
          - { name: tls, secret: { secretName: tls, defaultMode: 256 } }
          - { name: vault, csi: { driver: secrets-store.csi.k8s.io, volumeAttributes: { class: vault } } }
          - name: identity
            projected:
              sources:
                - serviceAccountToken: { path: token, expirationSeconds: 3600 }
                - configMap: { name: root-ca, items: [{ key: ca.crt, path: ca.crt }] }
                - downwardAPI: { items: [{ path: labels, fieldRef: { fieldPath: metadata.labels } }] }
          - name: scratch
            ephemeral:
              volumeClaimTemplate:
                spec: &claim { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: { name: db, namespace: shop }
  spec:
    serviceName: db
    replicas: 3
    podManagementPolicy: Parallel
    updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } }
    persistentVolumeClaimRetentionPolicy: { whenDeleted: Retain, whenScaled: Delete }
    selector: *selector
    template:
      metadata: { labels: { app: web } }
      spec: { containers: [{ name: db, image: "postgres:17", volumeMounts: [{ name: data, mountPath: /data }] }] }
    volumeClaimTemplates: [{ metadata: { name: data }, spec: *claim }]
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: { name: cache, namespace: shop }
  spec: { selector: *selector, template: *plain }
- apiVersion: batch/v1
  kind: Job
  metadata: { name: migrate, namespace: shop }
  spec:
    backoffLimit: 2
    activeDeadlineSeconds: 600
    ttlSecondsAfterFinished: 60
    completions: 3
    parallelism: 2
    completionMode: Indexed
    podFailurePolicy:
      rules:
        - { action: FailJob, onExitCodes: { containerName: run, operator: In, values: [1, 42] } }
        - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
    template: &once { spec: { restartPolicy: Never, containers: [{ name: run, image: "tools:1", command: [run] }] } }
- apiVersion: batch/v1
  kind: CronJob
  metadata: { name: backup, namespace: shop }
  spec:
    schedule: "*/15 1-5 * JAN,jul 0-6"
    timeZone: Europe/Paris
    concurrencyPolicy: Forbid
    startingDeadlineSeconds: 300
    successfulJobsHistoryLimit: 1
    jobTemplate: { spec: { backoffLimit: 0, template: *once } }
- apiVersion: batch/v1
  kind: CronJob
  metadata: { name: report, namespace: shop }
  spec: { schedule: "@daily", timeZone: Etc/UTC, jobTemplate: { spec: { template: *once } } }
- apiVersion: v1
  kind: Pod
  metadata: { name: test, namespace: shop, annotations: { helm.sh/hook: test } }
  spec:
    restartPolicy: OnFailure
    hostname: test
    activeDeadlineSeconds: 60
    tolerations: [{ operator: Exists }]
    containers: [{ name: curl, image: "curl:8", args: [web], resources: { limits: { memory: 64Mi } } }]
- apiVersion: v1
  kind: Service
  metadata: { name: web, namespace: shop }
  spec:
    type: ClusterIP
    selector: { app: web }
    sessionAffinity: ClientIP
    sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } }
    internalTrafficPolicy: Cluster
    ports:
      - { name: http, port: 80, targetPort: http, appProtocol: http }
      - { name: dns, port: 53, targetPort: 5353, protocol: UDP }
- apiVersion: v1
  kind: Service
  metadata: { name: edge, namespace: shop }
  spec:
    type: LoadBalancer
    loadBalancerClass: example.org/balancer
    loadBalancerSourceRanges: [10.0.0.0/8]
    externalTrafficPolicy: Local
    externalIPs: [192.0.2.10]
    ipFamilyPolicy: PreferDualStack
    selector: { app: web }
    ports: [{ port: 443, nodePort: 30443 }]
- { apiVersion: v1, kind: Service, metadata: { name: db, namespace: shop }, spec: { clusterIP: None } }
- apiVersion: v1
  kind: Service
  metadata: { name: nas, namespace: shop }
  spec: { type: ExternalName, externalName: nas.example.org }
- apiVersion: v1
  kind: Endpoints
  metadata: { name: printer, namespace: shop }
  subsets: [{ addresses: [{ ip: 192.0.2.7 }], ports: [{ name: ipp, port: 631 }] }]
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: { name: printer, namespace: shop }
  addressType: IPv4
  endpoints: [{ addresses: [192.0.2.7], conditions: { ready: true } }]
  ports: [{ name: ipp, port: 631, protocol: TCP }]
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: { name: web, namespace: shop, annotations: { cert-manager.io/cluster-issuer: acme } }
  spec:
    ingressClassName: nginx
    tls: [{ hosts: ["*.example.org"], secretName: web-tls }]
    rules:
      - host: www.example.org
        http:
          paths:
            - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
            - { path: /api, pathType: Exact, backend: { service: { name: api, port: { name: http } } } }
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: { name: nginx }
  spec: { controller: k8s.io/ingress-nginx, parameters: { apiGroup: example.org, kind: Settings, name: edge } }
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: { name: web, namespace: shop }
  spec:
    podSelector: *selector
    policyTypes: [Ingress, Egress]
    ingress:
      - from: [{ namespaceSelector: { matchLabels: { team: edge } }, podSelector: {} }]
        ports: [{ port: http, protocol: TCP }]
    egress:
      - to: [{ ipBlock: { cidr: 10.0.0.0/8, except: [10.1.0.0/16] } }]
        ports: [{ port: 8000, endPort: 8100 }]
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: web
    namespace: shop
    ownerReferences: [{ apiVersion: v1, kind: Pod, name: test, uid: d9607e19-f88f-11e6-a518-42010a800195 }]
  data: { web.yaml: "port: 80\n", DEBUG: "true" }
  binaryData: { logo.png: AAEC }
- { apiVersion: v1, kind: ConfigMap, metadata: { name: frozen, namespace: shop }, immutable: true, data: { a: "1" } }
- apiVersion: v1
  kind: Secret
  metadata: { name: web, namespace: shop }
  type: Opaque
  data: { password: aHVudGVyMg== }
  stringData: { user: web }
- apiVersion: v1
  kind: Secret
  metadata: { name: tls, namespace: shop }
  type: kubernetes.io/tls
  data: { tls.crt: Y2VydA==, tls.key: a2V5 }
- apiVersion: v1
  kind: Secret
  metadata: { name: registry, namespace: shop }
  type: kubernetes.io/dockerconfigjson
  stringData: { .dockerconfigjson: '{"auths":{}}' }
- apiVersion: v1
  kind: Secret
  metadata: { name: login, namespace: shop }
  type: kubernetes.io/basic-auth
  stringData: { username: web }
- apiVersion: v1
  kind: Secret
  metadata: { name: token, namespace: shop, annotations: { kubernetes.io/service-account.name: web } }
  type: kubernetes.io/service-account-token
- apiVersion: v1
  kind: ServiceAccount
  metadata: { name: web, namespace: shop }
  automountServiceAccountToken: false
  imagePullSecrets: [{ name: registry }]
  secrets: [{ name: token }]
- apiVersion: v1
  kind: Namespace
  metadata:
    name: team
    labels: { pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/enforce-version: v1.30 }
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: { name: data, namespace: shop }
  spec:
    <<: *claim
    storageClassName: disk
    volumeMode: Filesystem
    dataSourceRef: { apiGroup: volsync.backube, kind: ReplicationDestination, name: data }
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: { name: clone, namespace: shop }
  spec: { <<: *claim, selector: *selector, dataSource: { kind: PersistentVolumeClaim, name: data } }
- apiVersion: v1
  kind: PersistentVolume
  metadata: { name: local }
  spec:
    capacity: { storage: 100Gi }
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Retain
    storageClassName: local
    local: { path: /mnt/disk }
    nodeAffinity: { required: *nodes }
- apiVersion: v1
  kind: PersistentVolume
  metadata: { name: share }
  spec:
    capacity: { storage: 1Ti }
    accessModes: [ReadWriteMany, ReadOnlyMany]
    mountOptions: [nfsvers=4.1]
    csi:
      driver: smb.csi.k8s.io
      volumeHandle: share
      fsType: ext4
      nodePublishSecretRef: { name: smb, namespace: shop }
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: { name: disk }
  provisioner: driver.longhorn.io
  reclaimPolicy: Retain
  volumeBindingMode: WaitForFirstConsumer
  parameters: { numberOfReplicas: "2" }
  allowedTopologies: [{ matchLabelExpressions: [{ key: zone, values: [a, b] }] }]
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: { name: smb.csi.k8s.io }
  spec: { attachRequired: false, fsGroupPolicy: File, volumeLifecycleModes: [Persistent] }
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: { name: "web:read", namespace: shop }
  rules: [{ apiGroups: [""], resources: [pods, pods/log], resourceNames: [web], verbs: [get, list] }]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: { name: metrics }
  rules: [{ nonResourceURLs: [/metrics], verbs: [get] }]
  aggregationRule: { clusterRoleSelectors: [*selector] }
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: { name: web, namespace: shop }
  roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: "web:read" }
  subjects: [{ kind: ServiceAccount, name: web }, { kind: Group, name: ops, apiGroup: rbac.authorization.k8s.io }]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: { name: metrics }
  roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: metrics }
  subjects: [{ kind: ServiceAccount, name: web, namespace: shop }]
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: { name: web, namespace: shop }
  spec: { minAvailable: 50%, unhealthyPodEvictionPolicy: AlwaysAllow, selector: *selector }
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: { name: web, namespace: shop }
  spec:
    scaleTargetRef: &target { apiVersion: apps/v1, kind: Deployment, name: web }
    minReplicas: 2
    maxReplicas: 5
    metrics:
      - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } } }
      - { type: Pods, pods: { metric: { name: requests }, target: { type: AverageValue, averageValue: 1k } } }
      - { type: External, external: { metric: { name: queue }, target: { type: Value, value: 30 } } }
    behavior:
      scaleDown:
        stabilizationWindowSeconds: 300
        selectPolicy: Min
        policies: [{ type: Percent, value: 10, periodSeconds: 60 }]
- apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: { name: simple, namespace: shop }
  spec: { scaleTargetRef: *target, maxReplicas: 3, targetCPUUtilizationPercentage: 70 }
- apiVersion: v1
  kind: ResourceQuota
  metadata: { name: compute, namespace: shop }
  spec:
    hard: { requests.cpu: "4", limits.memory: 8Gi, pods: 20, count/jobs.batch: 5 }
    scopeSelector: { matchExpressions: [{ scopeName: PriorityClass, operator: In, values: [high] }] }
- apiVersion: v1
  kind: LimitRange
  metadata: { name: defaults, namespace: shop }
  spec:
    limits:
      - { type: Container, min: { cpu: 10m }, defaultRequest: { cpu: 100m }, default: { cpu: 500m }, max: { cpu: 2 } }
      - { type: PersistentVolumeClaim, max: { storage: 50Gi } }
- {
    apiVersion: scheduling.k8s.io/v1,
    kind: PriorityClass,
    metadata: { name: high },
    value: 1000,
    preemptionPolicy: Never,
  }
- { apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: { name: nvidia }, handler: nvidia }
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: { name: operator }
  webhooks:
    - name: validate.example.org
      admissionReviewVersions: [v1]
      sideEffects: None
      failurePolicy: Fail
      timeoutSeconds: 10
      namespaceSelector: *selector
      clientConfig: { service: { name: operator, namespace: shop, path: /validate, port: 443 } }
      rules: &rules
        - {
            apiGroups: [example.org],
            apiVersions: [v1],
            operations: [CREATE, UPDATE],
            resources: [widgets],
            scope: "*",
          }
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: { name: operator }
  webhooks:
    - name: mutate.example.org
      admissionReviewVersions: [v1, v1beta1]
      sideEffects: NoneOnDryRun
      reinvocationPolicy: IfNeeded
      clientConfig: { url: "https://operator.example.org/mutate" }
      rules: *rules
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: { name: widgets }
  spec:
    failurePolicy: Fail
    matchConstraints: { resourceRules: *rules }
    validations: [{ expression: "object.spec.size < 5", message: Too large., reason: Forbidden }]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: { name: widgets }
  spec: { policyName: widgets, validationActions: [Deny, Audit], matchResources: { objectSelector: *selector } }
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: { name: v1beta1.metrics.k8s.io }
  spec:
    group: metrics.k8s.io
    version: v1beta1
    groupPriorityMinimum: 100
    versionPriority: 100
    insecureSkipTLSVerify: true
    service: { name: metrics-server, namespace: shop }
