apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: hanoi-service
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: hanoi-service }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        # A replica's work runs on one core.
        target: { type: AverageValue, averageValue: 600m }
