# Not built or run by this project's checks: see docs/deployment.md.

# The full image has the compiler that better-sqlite3 needs where it has no ready-made binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
WORKDIR /opt/farwatch
RUN echo '{"private":true,"allowScripts":{"better-sqlite3":true}}' > package.json \
  && npm install /tmp/farwatch-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/farwatch /opt/farwatch
ENV NODE_ENV=production FARWATCH_DATA_DIR=/data PATH=/opt/farwatch/node_modules/.bin:$PATH
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["farwatch"]
CMD ["serve", "--host", "0.0.0.0", "--port", "3000", "--api-port", "3000"]
