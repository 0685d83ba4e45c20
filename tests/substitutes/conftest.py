from tests.table.conftest import phone  # noqa: F401
