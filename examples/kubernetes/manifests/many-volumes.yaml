# One volume more than an m6i.large has room for.
apiVersion: v1
kind: Pod
metadata:
  name: many-volumes
spec:
  containers:
    - { name: app, image: never-pulled }
  volumes:
    - name: v1
      ephemeral: &claim
        volumeClaimTemplate:
          spec:
            storageClassName: gp3
            accessModes: [ReadWriteOnce]
            resources:
              requests: { storage: 1Gi }
    - { name: v2, ephemeral: *claim }
    - { name: v3, ephemeral: *claim }
    - { name: v4, ephemeral: *claim }
    - { name: v5, ephemeral: *claim }
    - { name: v6, ephemeral: *claim }
    - { name: v7, ephemeral: *claim }
    - { name: v8, ephemeral: *claim }
    - { name: v9, ephemeral: *claim }
    - { name: v10, ephemeral: *claim }
    - { name: v11, ephemeral: *claim }
    - { name: v12, ephemeral: *claim }
    - { name: v13, ephemeral: *claim }
    - { name: v14, ephemeral: *claim }
    - { name: v15, ephemeral: *claim }
    - { name: v16, ephemeral: *claim }
    - { name: v17, ephemeral: *claim }
    - { name: v18, ephemeral: *claim }
    - { name: v19, ephemeral: *claim }
    - { name: v20, ephemeral: *claim }
    - { name: v21, ephemeral: *claim }
    - { name: v22, ephemeral: *claim }
    - { name: v23, ephemeral: *claim }
    - { name: v24, ephemeral: *claim }
    - { name: v25, ephemeral: *claim }
    - { name: v26, ephemeral: *claim }
    - { name: v27, ephemeral: *claim }
