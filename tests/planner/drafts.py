"""Plans as a model writes them."""


def step(tool, **arguments):
    return {"tool": tool, "arguments": [{"name": name, "value": value} for name, value in arguments.items()]}


def draft(*steps):
    return {"steps": list(steps)}


CUSTOMER = step("customer_profile")
TRACKING = draft(
    CUSTOMER,
    step("order_details", customer="$1", which="$message.order"),
    step("track_shipment", customer="$1", tracking_number="$2.tracking_number"),
)


PLANNER_ONLY = {"MODEL_MODE": "always", "READER_MODEL": "off", "RESPONSE_MODEL": "off"}
"""So that the model plans even what is plain."""
