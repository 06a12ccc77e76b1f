"""An app that only the benchmark installs: what the stack costs when it does nothing."""
