{{- $dropped := not (has .Values.bootstrap .Values.units.coredns.runsOn) }}
{{- if and $dropped (lookup "kustomize.toolkit.fluxcd.io/v1" "Kustomization" .Release.Namespace "coredns") }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: remove-coredns
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-weight: "-1"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: remove-coredns
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-weight: "-1"
rules:
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    resourceNames: [coredns]
    verbs: [get, list, watch, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: remove-coredns
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-weight: "-1"
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: remove-coredns
subjects:
  - kind: ServiceAccount
    name: remove-coredns
    namespace: {{ .Release.Namespace }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: remove-coredns
  annotations:
    helm.sh/hook: pre-upgrade
spec:
  template:
    spec:
      serviceAccountName: remove-coredns
      restartPolicy: Never
      containers:
        - name: remove
          image: images.example.org/kubectl:1.34
          command: [sh, -ec]
          args:
            - |
              kubectl label kustomization coredns example.org/essential-
              kubectl delete kustomization coredns
{{- end }}
