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
    command: caddy reverse-proxy --from ${SEBARIS_PUBLIC_URL:-https://localhost} --to sebaris:8080
    restart: unless-stopped
    depends_on:
      - sebaris
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
