variants:
  - matrix:
      bootstrap: [kubeadm, rke2]
    chart: charts/units
    namespace: platform
    values:
      bootstrap: ${bootstrap}
fluxVersion: "2.8"
