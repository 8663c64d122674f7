FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PYTHONUNBUFFERED=1 \
    MATCHBOX_DATABASE=/data/matchbox.db

# Dependencies first, so that a change to the code does not reinstall them.
COPY requirements.lock /src/
RUN pip install --requirement /src/requirements.lock

COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY engine /src/engine
COPY storage /src/storage
RUN pip install --no-deps /src \
    && useradd --uid 10001 --create-home matchbox \
    && install --directory --owner matchbox /data

USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["matchbox", "health"]
ENTRYPOINT ["matchbox"]
CMD ["serve"]
