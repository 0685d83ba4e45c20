from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0002_hosting"),
    ]

    operations = [
        migrations.AddField(
            model_name="tally",
            name="pressed",
            field=models.BigIntegerField(
                default=0, help_text="When that form's Save was pressed, by the phone's clock."
            ),
        ),
    ]
