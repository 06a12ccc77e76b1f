class ModelFailure(Exception):
    """The agent answers without the model. The text is recorded, and never shown to shoppers."""


class ServerFault(ModelFailure):
    """The server or its model gave no usable answer, which counts towards its circuit breaker."""


class Stopped(ModelFailure):
    """The shopper pressed Stop or wrote again."""
