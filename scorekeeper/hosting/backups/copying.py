"""Copies every row from one database to another, of either kind."""

from collections.abc import Iterable
from itertools import islice

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

_AT_ONCE = 200


def copy(models: Iterable[type[Model]], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Inside a transaction on the target, which checks references only at its end, so the order is free."""
    for model in models:
        rows = model._base_manager.using(source.alias).order_by().iterator(_AT_ONCE)
        while some := list(islice(rows, _AT_ONCE)):
            model._base_manager.using(target.alias).bulk_create(some)
