# Two replicas behind nginx: docker compose -f deploy/compose.yaml up --build --detach
name: hanoi

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # Docker's default log grows until the disk is full.
  logging:
    driver: local

services:
  hanoi:
    <<: *service
    build: ..
    environment:
      HANOI_DRAIN: '20'
      HANOI_LOG: json
      # For a Prometheus on this network. The proxy does not pass it on.
      HANOI_METRICS_PORT: '8081'
      # Docker's networks, on which only the proxy reaches the replicas.
      HANOI_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    # Above the drain.
    stop_grace_period: 25s
    deploy:
      replicas: 2
      resources:
        limits:
          # --max-memory, and what --max-connections hold beside it.
          memory: 1536M

  proxy:
    <<: *service
    image: nginx:stable-alpine
    user: '101:101'
    ports: ['8080:8080']
    volumes: ['./nginx.conf:/etc/nginx/nginx.conf:ro']
    tmpfs: [/tmp]
    stop_grace_period: 25s
    depends_on:
      hanoi:
        condition: service_healthy
        # nginx looks up the replicas' addresses only when it starts.
        restart: true
