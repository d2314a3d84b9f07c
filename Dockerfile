FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY bot /src/bot
COPY rules /src/rules
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --create-home --uid 10001 godtime \
    && install --directory --owner godtime --mode 700 /data

USER godtime
ENV GODTIME_DATA=/data
VOLUME /data
WORKDIR /data

ENTRYPOINT ["godtime"]
CMD ["run"]
