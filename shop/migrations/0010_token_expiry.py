import django.db.models.functions.datetime
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('shop', '0009_demo_card'),
    ]

    operations = [
        migrations.AddField(
            model_name='order',
            name='link_sent',
            field=models.DateTimeField(db_default=django.db.models.functions.datetime.Now(), editable=False, help_text='Its signed link ages from then.'),
        ),
        migrations.AddField(
            model_name='visit',
            name='token_used',
            field=models.DateTimeField(db_default=django.db.models.functions.datetime.Now(), editable=False, help_text='To within an hour.'),
        ),
    ]
