from django.db import migrations

# As shop.accounts.session_store.hashed does it. A key in clear is shorter than a hash.
HASH = """
UPDATE django_session SET session_key = left(encode(sha256(convert_to(session_key, 'UTF8')), 'hex'), 40)
WHERE length(session_key) < 40
"""


class Migration(migrations.Migration):

    dependencies = [("sessions", "0001_initial"), ("shop", "0010_token_expiry")]

    operations = [migrations.RunSQL(HASH, migrations.RunSQL.noop)]
