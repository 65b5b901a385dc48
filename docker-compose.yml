services:
  app:
    build: .
    # Otherwise `up` would go on running the image of the release before.
    pull_policy: build
    restart: unless-stopped
    ports:
      # Docker opens a published port past the firewall, so it stays on loopback unless you say otherwise.
      - "${LISTEN:-127.0.0.1}:${PORT:-8000}:8000"
    # All of it, so that the site sees a misspelt setting and refuses to start.
    env_file:
      - path: .env
        required: false
    environment:
      <<: &database
        DATABASE_URL: postgresql://dorehami@database/dorehami
        # Apart from the URL, so that it may hold any sign.
        PGPASSWORD: ${POSTGRES_PASSWORD:-dorehami}
      # A proxy on this machine arrives from the network's gateway.
      DOREHAMI_TRUSTED_PROXIES: ${DOREHAMI_TRUSTED_PROXIES:-127.0.0.1},${NETWORK:-172.30.57}.1
      # Passed on from your shell or a .env file, if set.
      DOREHAMI_PUBLIC_URL:
      DOREHAMI_CREATE_PASSWORD:
      DOREHAMI_ADMIN_PASSWORD:
      DOREHAMI_RATE_LIMITS:
      DOREHAMI_BOT_DELAY:
      DOREHAMI_CDN:
      DOREHAMI_PUSH_ORIGINS:
      DOREHAMI_METRICS:
      DOREHAMI_LOG_LEVEL:
      HTTPS_PROXY:
    depends_on:
      database:
        condition: service_healthy

  backup:
    build: .
    pull_policy: build
    restart: unless-stopped
    init: true
    # After a failure it tries again in ten minutes.
    command: ["sh", "-c", "while true; do dorehami backup backups --keep 14 && sleep 86400 || sleep 600; done"]
    environment: *database
    volumes:
      - backups:/home/dorehami/backups
    healthcheck:
      disable: true
    depends_on:
      app:
        condition: service_healthy

  # It publishes no port, so only the app can reach it.
  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: dorehami
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-dorehami}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first-run server listens on its Unix socket only.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "dorehami"]
      interval: 5s
      timeout: 5s
      retries: 12

networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK:-172.30.57}.0/24
          gateway: ${NETWORK:-172.30.57}.1

volumes:
  backups:
  database:
