# One image for every process of a store. See docs/deploying.md.
FROM python:3.13-slim

ENV PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PYTHONUNBUFFERED=1 \
    FLOORWALKER_DATA_DIR=/data \
    FLOORWALKER_CACHE_DIR=/cache

WORKDIR /source
COPY requirements.txt ./
RUN pip install --requirement requirements.txt
COPY . .
RUN pip install --no-deps .

# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --user-group --create-home floorwalker \
    && install --directory --owner floorwalker --mode 700 /data /cache
USER 10001
WORKDIR /data

EXPOSE 8000
CMD ["floorwalker", "web", "--host", "0.0.0.0"]
