# Three nodes on PostgreSQL behind nginx. docs/deploy.md says what to set.
name: lantern

x-node: &node
  build: ..
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    LANTERN_DATABASE: postgres://lantern@postgres/lantern
    PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in .env}
    LANTERN_PUBLIC_URL: https://${SITE:?Set SITE in .env, as in example.org}/games/
    LANTERN_PASSWORD: ${LANTERN_PASSWORD:?Set LANTERN_PASSWORD in .env}
    # nginx, and the nodes, which relay for each other.
    LANTERN_TRUST_PROXY: 172.28.0.0/24

services:
  # nginx looks their names up only when it starts, so each keeps its address.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.11
  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.12
  node3:
    <<: *node
    networks:
      default:
        ipv4_address: 172.28.0.13

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: lantern
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, lantern]
      interval: 2s
      retries: 30

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    command: [nginx, -p, /tmp, -c, /etc/lantern/nginx.conf, -g, daemon off;]
    ports:
      - 443:443
    networks: [public, default]
    volumes:
      - ./nginx:/etc/lantern:ro

networks:
  # Without IPv6 here, Docker would relay IPv6 visitors over IPv4, and they would all have the gateway's address.
  public:
    enable_ipv6: true
  # The nodes listen on IPv4 only. Being internal, this network is never the one that nginx's port is published on.
  default:
    internal: true
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25

volumes:
  database:
