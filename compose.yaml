# A store as separate processes. docs/deploying.md says what to put in .env first.
name: floorwalker

x-store: &store
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgresql://floorwalker:${POSTGRES_PASSWORD:?put it in .env}@postgres/floorwalker
    REDIS_URL: redis://valkey
    FLOORWALKER_SECRET_KEY: ${FLOORWALKER_SECRET_KEY:?put it in .env}
    FLOORWALKER_URL: ${FLOORWALKER_URL:-http://127.0.0.1:8000}
  volumes:
    - data:/data
    - cache:/cache
  depends_on:
    prepare:
      condition: service_completed_successfully

services:
  prepare:
    <<: *store
    command: [floorwalker, prepare_store]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy
      valkey:
        condition: service_healthy

  web:
    <<: *store
    command: [floorwalker, web, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - >-
          import http.client, sys;
          web = http.client.HTTPConnection('127.0.0.1', 8000);
          web.request('GET', '/healthz');
          sys.exit(web.getresponse().status != 200)
      interval: 15s
      timeout: 15s
      start_period: 3m

  worker:
    <<: *store
    command: [floorwalker, worker]
    deploy:
      replicas: 2
    stop_grace_period: 30s # Longer than a turn may take.
    healthcheck:
      # Every worker answers, and its name ends with its container's.
      test: [CMD-SHELL, 'celery --app shop.site.celery inspect ping --timeout 5 | grep "@$$(hostname): OK"']
      interval: 1m
      timeout: 45s
      start_period: 3m

  scheduler:
    <<: *store
    command: [floorwalker, scheduler]

  postgres:
    image: pgvector/pgvector:pg18
    # Its log would otherwise quote statements and rows.
    command: [postgres, -c, max_connections=200, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: floorwalker
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - postgres:/var/lib/postgresql # From version 18, not its subfolder `data`.
    healthcheck:
      # Over TCP, to which the server that first creates the database does not listen.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, floorwalker]
      interval: 5s
      start_period: 1m

  valkey:
    image: valkey/valkey:9
    command: [valkey-server, --save, ""] # It holds nothing that must last.
    restart: unless-stopped
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

volumes:
  postgres:
  data:
  cache:
