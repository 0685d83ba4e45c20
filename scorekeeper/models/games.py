"""A game, who sat in it, and what they counted."""

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from rules import limits
from rules.game import Result
from scorekeeper.models.clubs import Club, Player, Season
from scorekeeper.models.keys import Public
from scorekeeper.models.nights import Night
from scorekeeper.models.profiles import ProfileVersion


class Import(Public):
    """One file that was brought in. A sheet's games are its batch: written hidden, and shown all at once.

    Another file's games join its batch only when it is undone, to be hidden while they are removed.
    """

    class Kind(models.TextChoices):
        SHEET = "sheet"
        CLUB = "club"
        GAMES = "games"

    class State(models.TextChoices):
        UPLOADED = "uploaded"
        WRITING = "writing"
        SHOWN = "shown"
        UNDONE = "undone"
        FAILED = "failed"

    club = models.ForeignKey(Club, models.CASCADE, related_name="imports")
    name = models.TextField()
    kind = models.CharField(max_length=5, choices=Kind, default=Kind.SHEET, db_default=Kind.SHEET)
    at = models.DateTimeField(default=timezone.now, help_text="When it last made progress.")
    state = models.CharField(max_length=8, choices=State, default=State.UPLOADED)
    file = models.BinaryField(default=b"", help_text="Held from the preview to the import, for any app server to read.")
    size = models.PositiveIntegerField(default=0, help_text="How many games it adds.")
    made = models.JSONField(default=dict, help_text="The ids of what it added, for its undo.")

    def __str__(self) -> str:
        return self.name


class Game(Public):
    class Status(models.TextChoices):
        RUNNING = "running"
        FINISHED = "finished"
        ABANDONED = "abandoned"

        @classmethod
        def of(cls, result: Result) -> "Game.Status":
            if result.open_round:
                return cls.RUNNING
            return cls.FINISHED if result.finished else cls.ABANDONED

    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    version = models.ForeignKey(ProfileVersion, models.RESTRICT, related_name="games")
    date = models.DateField(null=True)
    order = models.PositiveIntegerField(help_text="Among the club's games of that date.")
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="games", help_text="If it was moved.")
    after = models.ForeignKey(
        Season, models.SET_NULL, null=True, related_name="+", help_text="Closed on its day, before it began."
    )
    friendly = models.BooleanField(default=False)
    batch = models.ForeignKey(Import, models.RESTRICT, null=True, related_name="games")
    fingerprint = models.CharField(max_length=64, blank=True)
    from_paper = models.BooleanField(default=False)
    totals_only = models.BooleanField(default=False, help_text="Its one tally a side is a whole game, not a round.")
    first_dealer = models.PositiveSmallIntegerField(default=0)
    ended = models.CharField(max_length=9, blank=True, help_text="A `rules.game.Ending`, or empty.")
    status = models.CharField(max_length=9, choices=Status, default=Status.RUNNING)
    half_counted = models.BooleanField(default=False, help_text="Some sides have counted the open round.")
    counting = models.JSONField(default=dict, help_text="Which phone was last seen counting each side.")
    deleted = models.BooleanField(default=False)
    has_question = models.BooleanField(default=False, help_text="A change from a phone's pad is held for it.")
    revision = models.PositiveIntegerField(default=0)
    note = models.CharField(max_length=limits.GAME_NOTE, blank=True, default="")
    follows = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="followers", help_text="The game that Play again came from."
    )
    night = models.ForeignKey(Night, models.SET_NULL, null=True, related_name="games")
    number = models.PositiveSmallIntegerField(default=0, help_text="Which of its night's games it is, from 1.")
    table = models.PositiveSmallIntegerField(default=0, help_text="Its table at that night, from 1.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["night", "number", "table"],
                condition=Q(night__isnull=False, deleted=False),
                name="one_game_a_table",
            )
        ]
        indexes = [
            models.Index(fields=["club", "date", "order"], name="games_in_order"),
            models.Index(fields=["club", "status"], name="games_by_status"),
        ]

    def __str__(self) -> str:
        return f"game {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])


class Side(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="sides")
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=limits.NAME, blank=True)
    total = models.BigIntegerField(default=0)
    result = models.CharField(max_length=4, blank=True, help_text="Won, tied or lost, once the game is finished.")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["game", "position"], name="one_side_a_position")]

    def __str__(self) -> str:
        return self.name or f"side {self.position}"


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    side = models.ForeignKey(Side, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="seats", help_text="Whom the game counts for.")
    position = models.PositiveSmallIntegerField()
    shared = models.BooleanField(default=False, help_text="It has turns. Other seats are read without asking for any.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
            models.UniqueConstraint(fields=["side", "position"], name="one_player_a_seat"),
        ]

    def __str__(self) -> str:
        return f"seat {self.position}"


class Turn(models.Model):
    """A player's hold on a seat that changes hands, until the next turn. The starter's is from round 1."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="turns")
    player = models.ForeignKey(Player, models.RESTRICT, related_name="turns")
    from_round = models.PositiveSmallIntegerField()
    chosen = models.BooleanField(default=False, help_text="The table chose that the game counts for this player.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "from_round"], name="one_turn_a_seat_and_round")]

    def __str__(self) -> str:
        return f"turn from round {self.from_round}"


class RoundNote(models.Model):
    """What is known of a side's round before the count."""

    side = models.ForeignKey(Side, models.CASCADE, related_name="notes")
    round = models.PositiveSmallIntegerField()
    opened = models.BooleanField(default=False)
    exact_cuts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["side", "round"], name="one_note_a_side_and_round")]

    def __str__(self) -> str:
        return f"note on round {self.round}"


class Tally(models.Model):
    """One side's counts in one round. No row means not entered, which is not 0."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="tallies")
    side = models.ForeignKey(Side, models.CASCADE, related_name="tallies")
    round = models.PositiveSmallIntegerField()
    counts = models.JSONField(help_text="A tally as in a game file.")
    went_out = models.BooleanField(default=False, help_text="Repeats the counts, so that the database can check it.")
    score = models.BigIntegerField(default=0)
    counted = models.BooleanField(default=True, help_text="False in a round past the end of the game.")
    doubts = models.JSONField(default=list, help_text="The codes of the doubts that it was saved in spite of.")
    revision = models.PositiveIntegerField(help_text="The game's revision when it was written.")
    request_key = models.CharField(max_length=40, blank=True)
    pressed = models.BigIntegerField(default=0, help_text="When that form's Save was pressed, by the phone's clock.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["side", "round"], name="one_tally_a_side_and_round"),
            models.UniqueConstraint(fields=["game", "round"], condition=Q(went_out=True), name="one_side_out_a_round"),
        ]

    def __str__(self) -> str:
        return f"tally in round {self.round}"
