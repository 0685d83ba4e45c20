import django.utils.timezone
from django.db import migrations, models

import scorekeeper.models.keys


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=16)),
                ("source", models.CharField(help_text="The visitor's address, or its network in IPv6.", max_length=64)),
                (
                    "digest",
                    models.CharField(help_text="Of what was tried, so that a repeat counts once.", max_length=64),
                ),
                ("expires", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "source", "digest"), name="a_repeat_counts_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="FirstClubLink",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("secret", models.CharField(default=scorekeeper.models.keys.new_secret, max_length=32)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_first_club_link")],
            },
        ),
    ]
