"""Logs and metrics. docs/monitoring.md says what they hold."""
