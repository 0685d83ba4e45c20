import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.models.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("time_zone", models.CharField(max_length=64)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.TextField()),
                (
                    "at",
                    models.DateTimeField(default=django.utils.timezone.now, help_text="When it last made progress."),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("uploaded", "Uploaded"),
                            ("writing", "Writing"),
                            ("shown", "Shown"),
                            ("undone", "Undone"),
                            ("failed", "Failed"),
                        ],
                        default="uploaded",
                        max_length=8,
                    ),
                ),
                (
                    "file",
                    models.BinaryField(
                        default=b"", help_text="Held from the preview to the import, for any app server to read."
                    ),
                ),
                ("size", models.PositiveIntegerField(default=0, help_text="How many games it adds.")),
                ("made", models.JSONField(default=dict, help_text="The ids of the players and seasons that it added.")),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="imports", to="scorekeeper.club"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("secret", models.CharField(default=scorekeeper.models.keys.new_secret, max_length=32, unique=True)),
                (
                    "role",
                    models.CharField(
                        choices=[("viewer", "Viewer"), ("scorer", "Scorer"), ("owner", "Owner")], max_length=6
                    ),
                ),
                ("revoked", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="links", to="scorekeeper.club"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("key", models.TextField()),
                ("guest", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="players", to="scorekeeper.club"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("phone", models.CharField(max_length=64)),
                ("last_seen", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="scorekeeper.club"
                    ),
                ),
                (
                    "link",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="scorekeeper.link"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="members",
                        to="scorekeeper.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Profile",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("key", models.TextField()),
                ("is_default", models.BooleanField(default=False)),
                ("retired", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="profiles", to="scorekeeper.club"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ProfileVersion",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("data", models.JSONField()),
                ("who", models.CharField(max_length=60)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("reason", models.TextField(blank=True)),
                (
                    "profile",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="versions", to="scorekeeper.profile"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("starts", models.DateField(null=True)),
                ("ends", models.DateField(null=True)),
                ("key", models.TextField()),
                ("ranking", models.CharField(default="win_share", max_length=16)),
                ("best_of", models.PositiveSmallIntegerField(default=5)),
                ("minimum_games", models.PositiveSmallIntegerField(default=0)),
                ("closed", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seasons", to="scorekeeper.club"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=scorekeeper.models.keys.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("date", models.DateField(null=True)),
                ("order", models.PositiveIntegerField(help_text="Among the club's games of that date.")),
                ("friendly", models.BooleanField(default=False)),
                ("fingerprint", models.CharField(blank=True, max_length=64)),
                ("from_paper", models.BooleanField(default=False)),
                (
                    "totals_only",
                    models.BooleanField(default=False, help_text="Its one tally a side is a whole game, not a round."),
                ),
                ("first_dealer", models.PositiveSmallIntegerField(default=0)),
                ("ended", models.CharField(blank=True, help_text="A `rules.game.Ending`, or empty.", max_length=9)),
                (
                    "status",
                    models.CharField(
                        choices=[("running", "Running"), ("finished", "Finished"), ("abandoned", "Abandoned")],
                        default="running",
                        max_length=9,
                    ),
                ),
                (
                    "half_counted",
                    models.BooleanField(default=False, help_text="Some sides have counted the open round."),
                ),
                ("counting", models.JSONField(default=dict, help_text="Which phone was last seen counting each side.")),
                ("deleted", models.BooleanField(default=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="scorekeeper.club"
                    ),
                ),
                (
                    "batch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="games",
                        to="scorekeeper.import",
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="games",
                        to="scorekeeper.profileversion",
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        help_text="If it was moved.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="games",
                        to="scorekeeper.season",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=60)),
                ("total", models.BigIntegerField(default=0)),
                (
                    "result",
                    models.CharField(
                        blank=True, help_text="Won, tied or lost, once the game is finished.", max_length=4
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sides", to="scorekeeper.game"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("position", models.PositiveSmallIntegerField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="scorekeeper.game"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="seats", to="scorekeeper.player"
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="scorekeeper.side"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RoundNote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveSmallIntegerField()),
                ("opened", models.BooleanField(default=False)),
                ("exact_cuts", models.PositiveSmallIntegerField(default=0)),
                (
                    "side",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="scorekeeper.side"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveSmallIntegerField()),
                ("counts", models.JSONField(help_text="A tally as in a game file.")),
                (
                    "went_out",
                    models.BooleanField(
                        default=False, help_text="Repeats the counts, so that the database can check it."
                    ),
                ),
                ("score", models.BigIntegerField(default=0)),
                ("counted", models.BooleanField(default=True, help_text="False in a round past the end of the game.")),
                (
                    "doubts",
                    models.JSONField(default=list, help_text="The codes of the doubts that it was saved in spite of."),
                ),
                ("revision", models.PositiveIntegerField(help_text="The game's revision when it was written.")),
                ("request_key", models.CharField(blank=True, max_length=40)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tallies", to="scorekeeper.game"
                    ),
                ),
                (
                    "side",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tallies", to="scorekeeper.side"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.CharField(default=scorekeeper.models.keys.new_id, max_length=12, unique=True)),
                ("revision", models.PositiveIntegerField(help_text="The game's revision after the change.", null=True)),
                ("round", models.PositiveSmallIntegerField(null=True)),
                ("kind", models.CharField(max_length=24)),
                ("who", models.CharField(max_length=60)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("before", models.JSONField(default=dict)),
                ("after", models.JSONField(default=dict)),
                ("request_key", models.CharField(blank=True, db_index=True, max_length=40)),
                (
                    "fingerprint",
                    models.CharField(blank=True, help_text="Of the request's values, to know a retry.", max_length=64),
                ),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="events", to="scorekeeper.club"
                    ),
                ),
                (
                    "undoes",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scorekeeper.event",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="scorekeeper.game",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "revision"), name="one_event_a_revision")],
            },
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(
                condition=models.Q(("revoked", False)), fields=("club", "role"), name="one_live_link_a_role"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("club", "key"), name="one_player_a_name"),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("phone", "club"), name="a_phone_joins_once"),
        ),
        migrations.AddConstraint(
            model_name="profile",
            constraint=models.UniqueConstraint(fields=("club", "key"), name="one_profile_a_name"),
        ),
        migrations.AddConstraint(
            model_name="profile",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_default", True)), fields=("club",), name="one_default_profile"
            ),
        ),
        migrations.AddConstraint(
            model_name="profile",
            constraint=models.CheckConstraint(
                condition=models.Q(("is_default", False), ("retired", False), _connector="OR"),
                name="the_default_is_in_use",
            ),
        ),
        migrations.AddConstraint(
            model_name="profileversion",
            constraint=models.UniqueConstraint(fields=("profile", "number"), name="one_version_a_number"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("club", "key"), name="one_season_a_name"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["club", "date", "order"], name="games_in_order"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["club", "status"], name="games_by_status"),
        ),
        migrations.AddConstraint(
            model_name="side",
            constraint=models.UniqueConstraint(fields=("game", "position"), name="one_side_a_position"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="one_seat_a_player"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("side", "position"), name="one_player_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="roundnote",
            constraint=models.UniqueConstraint(fields=("side", "round"), name="one_note_a_side_and_round"),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(fields=("side", "round"), name="one_tally_a_side_and_round"),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                condition=models.Q(("went_out", True)), fields=("game", "round"), name="one_side_out_a_round"
            ),
        ),
    ]
