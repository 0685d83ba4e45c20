"""Reading the database itself, to check on the server without taking its word."""

import sqlite3
from contextlib import closing
from typing import Any

from benchmark.processes import Store
from benchmark.report import Failed


def rows(store: Store, query: str) -> list[tuple[Any, ...]]:
    if not store.postgres:
        with closing(sqlite3.connect(store.folder / "scorekeeper.sqlite3")) as file:
            return file.execute(query).fetchall()
    import psycopg

    try:
        with psycopg.connect(store.postgres, connect_timeout=10) as connection:
            return connection.execute(query.encode()).fetchall()
    except psycopg.Error as error:
        raise Failed(f"can't read the PostgreSQL database: {error}") from None


def require_empty(store: Store) -> None:
    if rows(store, "SELECT 1 FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')"):
        raise Failed("that PostgreSQL database has tables in it; give --postgres an empty one that can be thrown away")
