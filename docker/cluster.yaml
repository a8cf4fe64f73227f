# Two servers on one PostgreSQL, behind Caddy. See docs/scaling.md.
name: sebaris-cluster

x-server: &server
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    SEBARIS_DATABASE: postgresql://sebaris@postgres/sebaris
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?give the database a password}
    SEBARIS_PUBLIC_URL: &address ${SEBARIS_PUBLIC_URL:-http://localhost}
    # Only Caddy faces the world, so every address in Docker's private ranges can be trusted.
    SEBARIS_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  logging:
    driver: local

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: sebaris
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, since the socket answers already while the database is being made.
      test: pg_isready --host 127.0.0.1 --username sebaris
      interval: 2s
      retries: 30
    volumes:
      - data:/var/lib/postgresql/data

  one: *server
  two: *server

  caddy:
    image: caddy:2
    command: sh /etc/caddy/start-caddy.sh
    restart: unless-stopped
    depends_on:
      - one
      - two
    environment:
      SEBARIS_PUBLIC_URL: *address
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./start-caddy.sh:/etc/caddy/start-caddy.sh:ro
      - certificates:/data

# On a network without IPv6, Docker relays IPv6 visitors from one address, and they share its limits.
networks:
  default:
    enable_ipv6: ${SEBARIS_IPV6:-true}
    ipam:
      config:
        - subnet: fd5e:ba21:5000:2::/64

volumes:
  data:
  certificates:
