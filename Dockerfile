# test/server/package.long.test.ts runs these steps too. Every package is the version that the lockfile names.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY maps maps
COPY --from=build /source/dist dist
ENV DATA_DIR=/data
RUN install -d -o node -g node /data
VOLUME /data
USER node
EXPOSE 2567 2567/udp
HEALTHCHECK CMD ["node", "-e", "fetch(`http://localhost:${process.env.PORT || 2567}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
# Not through npm, so that SIGTERM reaches the server and running matches may finish.
ENTRYPOINT ["node", "dist/src/server/cli.js"]
