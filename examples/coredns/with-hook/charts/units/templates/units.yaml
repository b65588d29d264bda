{{- range $name, $unit := .Values.units }}
{{- if has $.Values.bootstrap $unit.runsOn }}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: {{ $name }}
  {{- if $unit.essential }}
  labels:
    example.org/essential: "true"
  {{- end }}
spec:
  path: ./units/{{ $name }}
  targetNamespace: {{ $.Release.Namespace }}
  prune: true
  interval: 30m
  sourceRef:
    kind: GitRepository
    name: flux-system
    namespace: flux-system
{{- end }}
{{- end }}
