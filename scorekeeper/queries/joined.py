"""Model rows from SQL that is written once.

Building a queryset takes ten times as long as running it. The few reads that every poll, scoreboard and save makes
use this instead; everything else uses querysets.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


class Joined:
    """Reads whole rows of some models, each named by its alias in `source`."""

    def __init__(self, source: str, **models: type[Model]) -> None:
        self.models = models
        self.fields = {alias: list(model._meta.concrete_fields) for alias, model in models.items()}
        columns = ", ".join(f'{alias}."{field.column}"' for alias, fields in self.fields.items() for field in fields)
        self.select = f"SELECT {columns} FROM {source}"

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        """What a queryset would do to each column: parse JSON, make dates aware."""
        connection = connections[DEFAULT_DB_ALIAS]
        columns = [field.get_col(alias) for alias, fields in self.fields.items() for field in fields]
        return [
            (at, convert, column)
            for at, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        ]

    def rows(self, rest: str, values: Sequence[Any]) -> Iterator[list[Any]]:
        """An instance of each model for each row, or None where an outer join found nothing."""
        connection = connections[DEFAULT_DB_ALIAS]
        with connection.cursor() as cursor:
            cursor.execute(f"{self.select} {rest}", values)
            rows = cursor.fetchall()
        for row in map(list, rows):
            for at, convert, column in self._converters:
                row[at] = convert(row[at], column, connection)
            found, start = [], 0
            for alias, model in self.models.items():
                own = row[start : (start := start + len(self.fields[alias]))]
                found.append(None if own[0] is None else model.from_db(DEFAULT_DB_ALIAS, (), own))
            yield found

    def first(self, rest: str, *values: Any) -> list[Any] | None:
        return next(self.rows(f"{rest} LIMIT 1", values), None)


def any_of(values: Sequence[object]) -> str:
    """The placeholders for `IN`."""
    return f"({', '.join(['%s'] * len(values)) or 'NULL'})"
