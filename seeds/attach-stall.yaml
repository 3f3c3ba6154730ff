# yaml-language-server: $schema=../schema/seed.schema.json
description: >-
  2024: a new m6i.large with room for 26 volumes beside its root, on an EC2 that accepts
  a 27th and leaves it attaching. Our reconstruction of an OpenShift bug report.
region: us-west-1
settings: { overLimit: stall }
instances:
  - id: i-09f01efff96b2f7d4
    type: m6i.large
    zone: us-west-1b
    privateIp: 10.0.65.208
    tags: { role: worker, KubernetesCluster: demo, kubernetes.io/cluster/demo: owned }
