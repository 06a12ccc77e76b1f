import os

# ONNX Runtime would report to its makers from the moment it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
