import os

# ONNX Runtime would report to its makers from the moment it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
# The hub's client would make a request of its own, and name the programs around it.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
