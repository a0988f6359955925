# The steps of test/server/package.long.test.ts: install and build, pack, then install the package into an empty folder.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:24-slim
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /tmp/tickfire-*.tgz /tmp/
RUN npm install /tmp/tickfire-*.tgz && npm cache clean --force
ENV DATA_DIR=/data
RUN install -d -o node -g node /data
VOLUME /data
USER node
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://localhost:${process.env.PORT || 2567}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
# Not through npx, so that SIGTERM reaches the server and running matches may finish.
ENTRYPOINT ["/app/node_modules/.bin/tickfire"]
