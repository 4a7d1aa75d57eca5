apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: hanoi-service
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: hanoi-service
