ARG NODE_IMAGE=node:26-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# `prepare` would build before the source is here.
RUN npm ci --ignore-scripts
COPY tsconfig.json tsconfig.build.json vite.config.ts ./
COPY src src
COPY openapi.yaml asyncapi.yaml ./
# COPY keeps the checkout's file modes, which may shut the image's user out.
RUN npm run build && npm prune --omit=dev --ignore-scripts && chmod -R a+rX .

FROM ${NODE_IMAGE}
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/package.json /app/openapi.yaml /app/asyncapi.yaml ./
# The `node` user, by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
# Without this flag, Node keeps up to 128 MB for new objects.
CMD ["node", "--max-semi-space-size=16", "dist/cli/main.js", "serve"]
