# POSTGRES_PASSWORD=choose-one docker compose up
# The password goes into a URL, so keep it to letters, digits and hyphens.
services:
  umpire:
    build: .
    ports:
      - '127.0.0.1:4000:4000'
    environment:
      DATABASE_URL: postgres://umpire:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}@postgres/umpire
    # It holds the file of revocations, which must outlive both the container and the database.
    volumes:
      - revocations:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'umpire']
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
  revocations:
