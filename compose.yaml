# Setting this up is described in docs/running.md.
name: viajero

services:
  viajero:
    build: .
    image: viajero
    restart: unless-stopped
    env_file: .env
    # These beat .env, whose paths are for running outside a container.
    environment:
      DATABASE_PATH: /data/viajero.db
      BACKUP_DIR: /data/backups
      DECKS_PATH: /decks
      HEALTH_HOST: 0.0.0.0
      HEALTH_PORT: "8080"
    volumes:
      - data:/data
      - ./decks:/decks:ro
    # To reach /health, /ready and /metrics from this machine:
    # ports: ["127.0.0.1:8080:8080"]
    stop_grace_period: 15s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
    # The same volume as `docker run -v viajero:/data` uses, so either way finds the same games.
    name: viajero
