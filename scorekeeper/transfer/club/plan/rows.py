"""Many new rows of one table, made ready before the write lock is taken."""

from typing import Any

from django.db import connections
from django.db.models import Model


class Rows:
    """`bulk_create` spends most of its time preparing values, and on SQLite every table would wait for that."""

    def __init__(self, model: type[Model]) -> None:
        self._database = connections["default"]
        self._table = model._meta.db_table
        self._fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
        self._rows: list[list[Any]] = []
        self._side_keys: list[tuple[str, int]] = []

    def __len__(self) -> int:
        return len(self._rows)

    def add(self, side: tuple[str, int] | None = None, **values: object) -> None:
        """`side` is a game's id and a position, since the side's own id is not known until it is written."""
        self._rows.append(
            [
                field.get_db_prep_save(values[name] if name in values else field.get_default(), self._database)
                for field in self._fields
                for name in [field.attname]
            ]
        )
        if side:
            self._side_keys.append(side)

    def write(self, side_ids: dict[tuple[str, int], int] | None = None) -> None:
        columns = [str(field.column) for field in self._fields]
        if side_ids:
            at = columns.index("side_id")
            for row, key in zip(self._rows, self._side_keys, strict=True):
                row[at] = side_ids[key]
        quote = self._database.ops.quote_name
        names, blanks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
        with self._database.cursor() as cursor:
            cursor.executemany(f"INSERT INTO {quote(self._table)} ({names}) VALUES ({blanks})", self._rows)
