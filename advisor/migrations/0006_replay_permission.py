from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ("advisor", "0005_demand_and_conversations"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="turn",
            options={"ordering": ("id",), "permissions": (("replay_turn", "Can replay turn"),)},
        ),
    ]
