# Two processes that share matchmaking through Redis:
#   MONITOR_PASSWORD=… PUBLIC_HOST=play.example.com docker compose up --build
x-tickfire: &tickfire
  build: .
  restart: unless-stopped
  # A little over DRAIN_SECONDS, so that running matches finish.
  stop_grace_period: 310s
  depends_on:
    redis:
      condition: service_healthy

x-settings: &settings
  REDIS_URL: redis://redis:6379
  MONITOR_PASSWORD: ${MONITOR_PASSWORD:?set MONITOR_PASSWORD, which both processes share}

services:
  one:
    <<: *tickfire
    ports: ["2567:2567"]
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:2567

  two:
    <<: *tickfire
    ports: ["2568:2567"]
    environment:
      <<: *settings
      PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost}:2568

  # It publishes no port, since whoever reaches it can command any room. It saves nothing: the processes refill it.
  redis:
    image: redis:7-alpine
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
