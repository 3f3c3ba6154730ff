# yaml-language-server: $schema=../schema/seed.schema.json
description: >-
  2019: three masters and six workers, spread evenly over three zones, for a client that chose
  each volume's zone by a hash of its name. Our reconstruction of an OpenShift bug report.
region: us-east-2
instances:
  - type: m5.xlarge
    zone: us-east-2a
    tags: &master { role: master, KubernetesCluster: demo, kubernetes.io/cluster/demo: owned }
  - { type: m5.xlarge, zone: us-east-2b, tags: *master }
  - { type: m5.xlarge, zone: us-east-2c, tags: *master }
  - count: 2
    type: m5.4xlarge
    zone: us-east-2a
    tags: &worker { role: worker, KubernetesCluster: demo, kubernetes.io/cluster/demo: owned }
  - { count: 2, type: m5.4xlarge, zone: us-east-2b, tags: *worker }
  - { count: 2, type: m5.4xlarge, zone: us-east-2c, tags: *worker }
