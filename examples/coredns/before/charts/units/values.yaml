bootstrap: kubeadm

units:
  policies:
    runsOn: [kubeadm, rke2]
  coredns:
    runsOn: [kubeadm, rke2]
    essential: true
