apiVersion: v1
kind: Service
metadata:
  name: hanoi-service
spec:
  selector:
    app.kubernetes.io/name: hanoi-service
  ports:
    - { name: http, port: 80, targetPort: http }
