# Two processes that share matchmaking through Redis, and matches through PostgreSQL:
#   MONITOR_PASSWORD=… PUBLIC_HOST=play.example.com docker compose up --build
x-tickfire: &tickfire
  build: .
  restart: unless-stopped
  # DRAIN_SECONDS and 10 s more, so that running matches finish.
  stop_grace_period: ${DRAIN_SECONDS:-300}s10s
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy

x-settings: &settings
  REDIS_URL: redis://redis:6379
  DATABASE_URL: postgres://tickfire:${DATABASE_PASSWORD:-tickfire}@postgres/tickfire
  MONITOR_PASSWORD: ${MONITOR_PASSWORD:?set MONITOR_PASSWORD, which both processes share}
  # Each of these is passed on if it is set in the shell or in .env.
  MAX_ROOMS:
  ROOMS_PER_ADDRESS:
  SOCKETS_PER_ADDRESS:
  MAX_REPLAY_MB:
  TRUST_PROXY:
  ALLOWED_ORIGINS:
  DRAIN_SECONDS:
  LOG_LEVEL:

services:
  one:
    <<: *tickfire
    ports: ["2567:2567", "2567:2567/udp"]
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:2567
      UDP_ADDRESS: ${PUBLIC_HOST:-localhost}:2567

  two:
    <<: *tickfire
    ports: ["2568:2567", "2568:2567/udp"]
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:2568
      UDP_ADDRESS: ${PUBLIC_HOST:-localhost}:2568

  # It publishes no port, since whoever reaches it can command any room. It saves nothing: the processes refill it.
  redis:
    image: redis:7-alpine
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

  # It publishes no port either. Results and replays last as long as the volume.
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tickfire
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:-tickfire}
    volumes: ["matches:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because its first start runs a passing server on the local socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tickfire"]
      interval: 2s
      retries: 30

volumes:
  matches:
