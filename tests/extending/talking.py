from io import StringIO

from django.core.management import call_command


def talk(*lines):
    """What `./run chat` prints for each of these lines."""
    out = StringIO()
    call_command("chat", stdin=StringIO("\n".join(lines)), stdout=out)
    return out.getvalue().split("\n> ")[1:]
