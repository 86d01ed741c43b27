# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Where you pushed the image.
  - name: hanoi
    newName: registry.example.com/hanoi
    newTag: latest
