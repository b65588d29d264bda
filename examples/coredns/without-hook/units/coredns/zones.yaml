apiVersion: v1
kind: ConfigMap
metadata:
  name: coredns-zones
data:
  internal.server: |
    internal.example.org:53 {
      forward . 192.0.2.53
    }
