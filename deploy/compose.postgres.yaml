# PostgreSQL instead of SQLite. Set POSTGRES_PASSWORD in .env, then add to the compose command:
#   -f deploy/compose.postgres.yaml
services:
  bot:
    environment:
      DATABASE_URL: postgresql://hanoi@database/hanoi
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one, and put it in .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hanoi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one, and put it in .env}
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "hanoi"]
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
