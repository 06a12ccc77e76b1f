import django.contrib.auth.models
from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [("auth", "0012_alter_user_first_name_max_length"), ("shop", "0011_hashed_sessions")]

    operations = [
        migrations.CreateModel(
            name="Customer",
            fields=[],
            options={"proxy": True, "indexes": [], "constraints": []},
            bases=("auth.user",),
            managers=[("objects", django.contrib.auth.models.UserManager())],
        ),
    ]
