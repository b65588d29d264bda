{{- if .Values.global.clusterIsBootstrapped }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: operator
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: operator}
{{- end }}
