apiVersion: v1
kind: Service
metadata:
  name: hanoi
spec:
  selector:
    app.kubernetes.io/name: hanoi
  ports:
    - { name: http, port: 80, targetPort: http }
