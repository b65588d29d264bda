apiVersion: kyverno.io/v1
kind: Policy
metadata:
  name: keep-essential
spec:
  background: false
  rules:
    - name: units
      match:
        any:
          - resources:
              kinds: [Kustomization]
              operations: [DELETE]
              selector:
                matchLabels:
                  example.org/essential: "true"
      validate:
        failureAction: Enforce
        message: Essential units must not be deleted.
        deny: {}
