from django.apps.registry import Apps
from django.db import migrations, models


def mark(apps: Apps, schema_editor: object) -> None:
    """Beside demo data, a rate with the demo's figure is the demo's."""
    marked = ("catalog.Product", "shop.Article", "shop.ShippingMethod", "shop.TaxRate", "shop.DiscountCode")
    if any(apps.get_model(name).objects.filter(demo=True).exists() for name in marked):
        given = models.Q(currency="EUR", worth="1.10") | models.Q(currency="GBP", worth="1.30")
        apps.get_model("shop.ExchangeRate").objects.filter(given).update(demo=True)


class Migration(migrations.Migration):
    dependencies = [
        ("shop", "0012_customer"),
    ]

    operations = [
        migrations.AddField(
            model_name="exchangerate",
            name="demo",
            field=models.BooleanField(db_default=False, default=False, verbose_name="demo data"),
        ),
        migrations.AlterField(
            model_name="exchangerate",
            name="currency",
            field=models.CharField(help_text="An ISO 4217 code, such as EUR.", max_length=3, unique=True),
        ),
        migrations.AlterField(
            model_name="store",
            name="currency",
            field=models.CharField(
                default="USD",
                help_text="An ISO 4217 code, such as EUR. You are asked to confirm a change.",
                max_length=3,
            ),
        ),
        migrations.RunPython(mark, migrations.RunPython.noop),
    ]
