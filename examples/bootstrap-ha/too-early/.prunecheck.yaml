variants:
  - name: bootstrapped-${bootstrapped}
    matrix:
      bootstrapped: [false, true]
    chart: charts/operator
    namespace: system
    values:
      global:
        clusterIsBootstrapped: ${bootstrapped}
expect:
  - name: one replica until the cluster is bootstrapped
    when: { bootstrapped: false }
    object: Deployment/system/operator
    assert: object.spec.replicas == 1
  - name: nothing holds up a drain during bootstrap
    when: { bootstrapped: false }
    object: PodDisruptionBudget/system/*
    absent: true
changelog:
  sections: [operator]
