import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0004_unseen_characters"),
    ]

    operations = [
        migrations.CreateModel(
            name="Turn",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("from_round", models.PositiveSmallIntegerField()),
                (
                    "chosen",
                    models.BooleanField(
                        default=False, help_text="The table chose that the game counts for this player."
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="follows",
            field=models.ForeignKey(
                help_text="The game that Play again came from.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="followers",
                to="scorekeeper.game",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="note",
            field=models.CharField(blank=True, default="", max_length=200),
        ),
        migrations.AddField(
            model_name="seat",
            name="shared",
            field=models.BooleanField(
                default=False, help_text="It has turns. Other seats are read without asking for any."
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                help_text="Whom the game counts for.",
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="seats",
                to="scorekeeper.player",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(fields=["club", "id"], name="events_in_order"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(condition=models.Q(("game", None)), fields=["club", "id"], name="events_outside_games"),
        ),
        migrations.AddField(
            model_name="turn",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT, related_name="turns", to="scorekeeper.player"
            ),
        ),
        migrations.AddField(
            model_name="turn",
            name="seat",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="turns", to="scorekeeper.seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(fields=("seat", "from_round"), name="one_turn_a_seat_and_round"),
        ),
    ]
