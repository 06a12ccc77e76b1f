from django.apps.registry import Apps
from django.db import migrations, models


def mark(apps: Apps, schema_editor: object) -> None:
    """Removing the demo switches its card off, so a card that is on beside demo data is the demo's."""
    marked = (apps.get_model(label) for label in ("catalog.Product", "shop.ShippingMethod", "shop.Order"))
    if any(model.objects.filter(demo=True).exists() for model in marked):
        apps.get_model("shop.Store").objects.filter(test_card=True).update(demo_card=True)


class Migration(migrations.Migration):
    dependencies = [("shop", "0008_catalog_import")]

    operations = [
        migrations.AddField(
            model_name="store",
            name="demo_card",
            field=models.BooleanField(
                db_default=False,
                default=False,
                editable=False,
                help_text="The demo switched the test card on, not the merchant.",
            ),
        ),
        migrations.RunPython(mark, migrations.RunPython.noop),
    ]
