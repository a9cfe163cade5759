# Puts Caddy in front of the server. Turn it on with COMPOSE_FILE and DOMAIN in .env.

services:
  server:
    ports: !reset []
    environment:
      SPICEROAD_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      # With no published port, only Caddy reaches the server.
      SPICEROAD_TRUSTED_PROXIES: "*"

  caddy:
    image: caddy:2
    restart: unless-stopped
    logging:
      driver: local
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: server:8000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - server

volumes:
  certificates:
