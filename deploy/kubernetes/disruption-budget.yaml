apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hanoi
spec:
  # A client whose stream is cut needs another replica to resume on.
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: hanoi
