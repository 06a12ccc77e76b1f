from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('advisor', '0002_model_usage'),
    ]

    operations = [
        migrations.AddField(
            model_name='turn',
            name='erased',
            field=models.BooleanField(default=False, help_text='The shopper started over. Only its use of a model is left.'),
        ),
        migrations.AddField(
            model_name='turn',
            name='rating',
            field=models.CharField(blank=True, choices=[('up', 'thumbs up'), ('down', 'thumbs down')], default='', max_length=4),
        ),
    ]
