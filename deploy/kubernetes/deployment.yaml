apiVersion: apps/v1
kind: Deployment
metadata:
  name: hanoi
spec:
  # No count of replicas: each apply would undo the autoscaler's.
  selector:
    matchLabels:
      app.kubernetes.io/name: hanoi
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hanoi
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '8081'
        prometheus.io/path: /metrics
    spec:
      # Above the pause and the drain together.
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: hanoi
      containers:
        - name: hanoi
          image: hanoi
          env:
            - { name: HANOI_DRAIN, value: '20' }
            - { name: HANOI_LOG, value: json }
            - { name: HANOI_METRICS_PORT, value: '8081' }
          ports:
            - { name: http, containerPort: 8080 }
            # The Service leaves this one out, so no Ingress reaches it.
            - { name: metrics, containerPort: 8081 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 15
            # Under overload, a probe may wait a third of --timeout.
            timeoutSeconds: 15
          lifecycle:
            # Requests keep coming until every proxy has learnt that the pod is going.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            # --threads follows the CPU limit. The memory is --max-memory, and what
            # --max-connections hold beside it.
            limits: { cpu: '2', memory: 1536Mi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
