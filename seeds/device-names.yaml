# yaml-language-server: $schema=../schema/seed.schema.json
description: >-
  2016: two Xen workers with far more slots than the eleven device names that the client
  of the day handed out. Our reconstruction of an OpenShift bug report.
region: us-west-2
settings: { idFormat: short }
instances:
  - count: 2
    type: m4.xlarge
    zone: us-west-2b
    rootDevice: /dev/sda1
    volumes:
      - { device: /dev/xvdb, size: 100, deleteOnTermination: true }
    tags: { role: worker, KubernetesCluster: demo, kubernetes.io/cluster/demo: owned }
