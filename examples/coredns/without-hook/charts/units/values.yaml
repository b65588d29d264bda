bootstrap: kubeadm

units:
  policies:
    runsOn: [kubeadm, rke2]
  coredns:
    runsOn: [rke2]
    essential: true
