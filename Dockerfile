# The full image has the compiler that better-sqlite3 needs if it cannot fetch a prebuilt addon.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts && chmod +x dist/src/cli/main.js

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/viajero && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production DATABASE_PATH=/data/viajero.db BACKUP_DIR=/data/backups HEALTH_PORT=8080
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["viajero"]
CMD ["start"]
