"""A name's key leaves out unseen characters. Names that only such characters told apart get a number."""

from typing import Any

from django.db import migrations

from scorekeeper.models.keys import name_key, told_apart


def rekey(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    for club in apps.get_model("scorekeeper", "Club").objects.using(database):
        for rows in (list(club.players.all()), list(club.seasons.all()), list(club.profiles.all())):
            for row, name in zip(rows, told_apart([row.name for row in rows]), strict=True):
                if name != row.name and hasattr(row, "versions"):
                    latest = row.versions.latest("number")
                    latest.data["name"] = name
                    latest.save()
                if (row.name, row.key) != (name, name_key(name)):
                    row.name, row.key = name, name_key(name)
                    row.save()


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0003_pressed")]

    operations = [migrations.RunPython(rekey, migrations.RunPython.noop)]
