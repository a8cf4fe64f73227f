# The server, with its browser app, and the terminal client. Built from the project's root.
FROM debian:bookworm-slim AS build
WORKDIR /source

# The packages come first, so that a change to the code does not install them again.
COPY scripts/lib scripts/lib
RUN bash -c 'source scripts/lib/project.sh && install_packages_to package'

COPY . .
RUN scripts/build && cpack --config build/CPackConfig.cmake -B /package

FROM debian:bookworm-slim

COPY --from=build /package/*.deb /tmp/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends /tmp/*.deb ca-certificates \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data sebaris \
    && install --directory --owner sebaris --group sebaris --mode 700 /data

ENV LANG=C.UTF-8 \
    SEBARIS_BACKUP_FOLDER=/data/backups \
    SEBARIS_DATABASE=/data/sebaris.db \
    SEBARIS_HOME=/data/client \
    SEBARIS_LISTEN=:8080 \
    SEBARIS_SERVER=http://127.0.0.1:8080

USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080

HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["sebaris-server", "healthcheck"]
ENTRYPOINT ["sebaris-server"]
