FROM python:3.12-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY app app
COPY migrations migrations
COPY static static
COPY templates templates
# The image has no libpq, so it needs the driver's own on a Raspberry Pi too.
RUN python -m venv /opt/dorehami \
  && /opt/dorehami/bin/pip install --no-cache-dir --constraint constraints.txt . 'psycopg[binary]'

FROM python:3.12-slim
RUN useradd --create-home --uid 10001 dorehami
COPY --from=build /opt/dorehami /opt/dorehami
ENV PATH=/opt/dorehami/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/dorehami
# A volume that is mounted here takes this folder's owner.
RUN mkdir -m 700 backups
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=4)"]
CMD ["dorehami", "serve", "--host", "0.0.0.0", "--no-greeting"]
