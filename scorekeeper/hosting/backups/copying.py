"""Copies every row from one database to another, of either kind."""

from collections.abc import Iterable
from itertools import islice

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

_AT_ONCE = 200


def copy(tables: Iterable[type[Model]], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Inside a transaction on the target, which checks references only at its end, so the order is free."""
    quote = target.ops.quote_name
    for table in tables:
        fields = table._meta.fields
        columns, blanks = ", ".join(quote(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
        insert = f"INSERT INTO {quote(table._meta.db_table)} ({columns}) VALUES ({blanks})"
        found = table._base_manager.using(source.alias).order_by().values_list(*(field.attname for field in fields))
        rows = (
            [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
            for row in found.iterator(_AT_ONCE)
        )
        with target.cursor() as cursor:
            while some := list(islice(rows, _AT_ONCE)):
                cursor.executemany(insert, some)
