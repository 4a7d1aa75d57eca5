apiVersion: apps/v1
kind: Deployment
metadata:
  name: hanoi-service
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: hanoi-service
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    metadata:
      labels:
        app.kubernetes.io/name: hanoi-service
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '3000'
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: hanoi-service
      containers:
        - name: hanoi-service
          # Build the Dockerfile, push it, and name it here.
          image: hanoi-service:3.0.0
          env:
            # Your ingress's addresses. Without them, all clients share one client's limits.
            - { name: TRUST_PROXY, value: '' }
          ports:
            - { name: http, containerPort: 3000 }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            initialDelaySeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Lets the pod leave the Service's endpoints before it gets SIGTERM.
            preStop:
              exec: { command: [sleep, '5'] }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { cpu: '2', memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
