# Set POSTGRES_PASSWORD and CAISHEN_DIRECTOR_TOKEN in docker/.env. See docs/operation.md.
x-caishen: &caishen
  build:
    context: ..
    dockerfile: docker/Dockerfile
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local  # which rotates
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

x-connections: &connections
  CAISHEN_DATABASE_URL: postgresql://caishen@postgres:5432/caishen
  CAISHEN_BROKER_URL: redis://redis:6379/0
  # Outside the URL, a password needs no escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}

x-checked: &checked
  interval: 10s
  timeout: 10s
  retries: 3
  start_period: 30s

services:
  api:
    <<: *caishen
    command: [caishen, serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *connections
      CAISHEN_DIRECTOR_TOKEN: ${CAISHEN_DIRECTOR_TOKEN:?set it in docker/.env}
    ports:
      - ${CAISHEN_LISTEN:-127.0.0.1:8000}:8000
    ulimits:
      nofile: 16384  # two for each connection
    volumes:
      - backups:/data
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')

  worker:
    <<: *caishen
    command: [caishen, worker, --heartbeat, /data/heartbeat]
    environment: *connections
    deploy:
      replicas: 2
    healthcheck:
      <<: *checked
      test: [CMD, sh, -c, find /data/heartbeat -mmin -1 | grep -q .]

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: caishen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in docker/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      <<: *checked
      test: [CMD, pg_isready, -h, 127.0.0.1, -p, "5432", -U, caishen]

  # A message only wakes a worker, so Redis keeps nothing. Only these services can reach it.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      <<: *checked
      test: [CMD, redis-cli, -p, "6379", ping]

# Named outright, or they would take the name of this folder, as other projects' do.
volumes:
  database:
    name: caishen-database
  backups:
    name: caishen-backups
