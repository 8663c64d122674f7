# Put MATCHBOX_TELEGRAM_TOKEN and MATCHBOX_DISCORD_TOKEN (either or both) in a file named .env,
# then run: docker compose up --detach
# The page for browsers needs no token: see below.
services:
  matchbox:
    build: .
    environment:
      MATCHBOX_TELEGRAM_TOKEN: ${MATCHBOX_TELEGRAM_TOKEN:-}
      MATCHBOX_DISCORD_TOKEN: ${MATCHBOX_DISCORD_TOKEN:-}
      MATCHBOX_CONTACT: ${MATCHBOX_CONTACT:-}
      MATCHBOX_TIME_ZONE: ${MATCHBOX_TIME_ZONE:-}
      MATCHBOX_BACKUPS_KEEP: ${MATCHBOX_BACKUPS_KEEP:-}
      MATCHBOX_LIMITS_ACTIONS_PER_MINUTE: ${MATCHBOX_LIMITS_ACTIONS_PER_MINUTE:-}
      MATCHBOX_LIMITS_WORKERS: ${MATCHBOX_LIMITS_WORKERS:-}
      # For the page, set these two in .env, and uncomment `ports`.
      MATCHBOX_WEB_PORT: ${MATCHBOX_WEB_PORT:-}
      MATCHBOX_WEB_PUBLIC_URL: ${MATCHBOX_WEB_PUBLIC_URL:-}
      MATCHBOX_WEB_BEHIND_PROXY: ${MATCHBOX_WEB_BEHIND_PROXY:-}
      # Inside the container. Who can reach the page is up to `ports`.
      MATCHBOX_WEB_HOST: 0.0.0.0
    # This is for a reverse proxy on the same host. Without "127.0.0.1:", it is for the whole network.
    # ports:
    #   - "127.0.0.1:${MATCHBOX_WEB_PORT}:${MATCHBOX_WEB_PORT}"
    volumes:
      - data:/data
    # Docker waits longer after each quick failure, and a wrong token never reaches a login.
    restart: unless-stopped
    init: true
    stop_grace_period: 15s
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
