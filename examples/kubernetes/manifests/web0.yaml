# Two pods with a volume each. The second is made once the first is Ready.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web0
spec:
  replicas: 2
  selector:
    matchLabels: { app: web0 }
  template:
    metadata:
      labels: { app: web0 }
    spec:
      containers:
        - name: web
          image: never-pulled
          volumeMounts:
            - { name: www, mountPath: /www }
  volumeClaimTemplates:
    - metadata:
        name: www
      spec:
        storageClassName: gp3
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
