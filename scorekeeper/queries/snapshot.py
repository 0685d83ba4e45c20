"""Many reads that see one moment, while others go on writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection

_within = ContextVar("within one moment", default=False)


@contextmanager
def one_moment() -> Iterator[None]:
    """`atomic` won't do: on SQLite it takes the write lock, and on PostgreSQL each query sees newer rows."""
    if connection.in_atomic_block or _within.get():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        outside = _within.set(True)
        try:
            yield
        finally:
            _within.reset(outside)
            cursor.execute("ROLLBACK")
