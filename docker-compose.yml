services:
  app:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-8000}:8000"
    environment:
      DATABASE_URL: &database-url postgresql://dorehami:${POSTGRES_PASSWORD:-dorehami}@database/dorehami
      # Passed on from your shell or a .env file, if set.
      DOREHAMI_PUBLIC_URL:
      DOREHAMI_TRUSTED_PROXIES:
      DOREHAMI_CREATE_PASSWORD:
      DOREHAMI_ADMIN_PASSWORD:
    depends_on:
      database:
        condition: service_healthy

  backup:
    build: .
    restart: unless-stopped
    init: true
    # After a failure it tries again in ten minutes.
    command: ["sh", "-c", "while true; do dorehami backup backups --keep 14 && sleep 86400 || sleep 600; done"]
    environment:
      DATABASE_URL: *database-url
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

volumes:
  backups:
  database:
