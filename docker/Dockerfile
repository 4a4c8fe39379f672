# The full image has a C compiler, with which the build compiles the fold.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/caishen \
    && CAISHEN_COMPILE=1 /opt/caishen/bin/pip install --no-cache-dir --constraint pins.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home caishen && install -d -m 700 -o caishen /data
COPY --from=build /opt/caishen /opt/caishen
ENV PATH=/opt/caishen/bin:$PATH CAISHEN_DATA=/data CAISHEN_LOG_FILE=- PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
EXPOSE 8000
CMD ["caishen", "serve", "--host", "0.0.0.0", "--port", "8000"]
