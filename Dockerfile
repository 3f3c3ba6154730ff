# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
# Under `npm ci` the prepare script builds nothing, so this layer needs no source.
RUN npm ci
COPY . .
RUN npm run build && npm prune --omit=dev

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/schema schema
COPY --from=build /app/seeds seeds
# For `--data /data`: a volume mounted here starts out owned by the same user.
RUN install -d -o node -g node /data
USER node
ENV EC2SIM_HOST=0.0.0.0
EXPOSE 4597
HEALTHCHECK --interval=2s --timeout=3s --retries=15 CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${Number(process.env.EC2SIM_PORT) || 4597}/_admin/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
