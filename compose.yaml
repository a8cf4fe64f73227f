# `docker compose up` builds the server and starts it on port 8080. See docs/hosting.md.
name: sebaris

services:
  sebaris:
    build:
      context: .
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      - "${SEBARIS_PUBLISH:-8080}:8080"
    volumes:
      - data:/data
    # Passed on from the shell or from .env, when set.
    environment:
      - SEBARIS_LOG_FORMAT
      - SEBARIS_PUBLIC_URL
      - SEBARIS_TRUSTED_PROXIES
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

  # `docker compose --profile https up` adds HTTPS, with a certificate for SEBARIS_PUBLIC_URL.
  caddy:
    image: caddy:2
    profiles: [https]
    command: sh /etc/caddy/start-caddy.sh
    restart: unless-stopped
    depends_on:
      - sebaris
    environment:
      SEBARIS_PUBLIC_URL: ${SEBARIS_PUBLIC_URL:-https://localhost}
      SEBARIS_SERVERS: tcp4/sebaris:8080
      # With no other server to turn to, one that cannot write should still be asked.
      SEBARIS_HEALTH_PATH: /healthz
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - ./docker/start-caddy.sh:/etc/caddy/start-caddy.sh:ro
      - certificates:/data

# On a network without IPv6, Docker relays IPv6 visitors from one address, and they share its limits.
networks:
  default:
    enable_ipv6: ${SEBARIS_IPV6:-true}
    ipam:
      config:
        - subnet: fd5e:ba21:5000:1::/64

volumes:
  data:
  certificates:
