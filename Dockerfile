# jsb for Macs, Windows, and any Linux that cannot run the portable build:
#   docker build -t jsb .
#   docker run --rm -v "$PWD:/work" jsb run game.apk
# To get the packages and no image:
#   docker build --target packages --output build/packages .

FROM debian:12 AS build
COPY . /jsb
RUN /jsb/dev package

FROM scratch AS packages
COPY --from=build /jsb/build/packages/*.* /

FROM scratch AS portable
COPY --from=build /jsb/build/portable /

FROM debian:12-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates tzdata && rm -rf /var/lib/apt/lists/*
COPY --from=portable / /opt/jsb
WORKDIR /work
ENTRYPOINT ["/opt/jsb/bin/jsb"]
