from tests.browser.together.conftest import evening, host_of_the_evening, join, origin, phone, server, wifi  # noqa: F401
