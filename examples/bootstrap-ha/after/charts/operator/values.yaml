global:
  clusterIsBootstrapped: false
