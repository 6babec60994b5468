# Not run by this project's checks: see docs/cluster.md.
#   POSTGRES_PASSWORD=… docker compose up --build
# The password goes into a URL, so keep to letters and digits.

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: farwatch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for PostgreSQL}
    networks: [storage]
    volumes: ['records:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, farwatch]
      interval: 5s
      start_period: 60s

  opensearch:
    image: opensearchproject/opensearch:3.5.0
    restart: unless-stopped
    environment:
      discovery.type: single-node
      OPENSEARCH_JAVA_OPTS: -Xms2g -Xmx2g
      # It asks for no password, so it must stay on the internal network.
      DISABLE_SECURITY_PLUGIN: 'true'
      DISABLE_INSTALL_DEMO_CONFIG: 'true'
    networks: [storage]
    volumes: ['index:/usr/share/opensearch/data']
    healthcheck:
      test: [CMD, curl, --fail, 'http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow']
      interval: 5s
      start_period: 180s

  farwatch:
    build: .
    restart: unless-stopped
    deploy: { replicas: 2 }
    environment:
      FARWATCH_DATABASE_URL: postgres://farwatch:${POSTGRES_PASSWORD}@postgres/farwatch
      FARWATCH_SEARCH_URL: http://opensearch:9200
      FARWATCH_PUBLIC_URL: ${FARWATCH_PUBLIC_URL:-http://localhost:3000}
      FARWATCH_SMTP_URL: ${FARWATCH_SMTP_URL:-}
      FARWATCH_TRUSTED_PROXIES: '1'
    networks: [default, storage]
    # Without SMTP, both write their mail here.
    volumes: ['mail:/data']
    depends_on:
      postgres: { condition: service_healthy }
      opensearch: { condition: service_healthy }

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['127.0.0.1:3000:3000']
    configs: [{ source: proxy, target: /etc/caddy/Caddyfile }]
    depends_on: [farwatch]

configs:
  proxy:
    content: |
      :3000 {
        reverse_proxy {
          dynamic a farwatch 3000
          lb_try_duration 5s
        }
      }

networks:
  storage: { internal: true }

volumes:
  records:
  index:
  mail:
