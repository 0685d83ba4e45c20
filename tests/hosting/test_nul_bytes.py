"""PostgreSQL rejects a NUL in text, so no request gets one as far as a view."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests import made_up

FORM = "application/x-www-form-urlencoded"
WAYS = {
    "path": lambda phone, url: phone.get(f"{url}%00"),
    "query": lambda phone, url: phone.get(f"{url}?game=a%00"),
    "a field's name": lambda phone, url: phone.post(url, "a%00=1", FORM),
    "a repeated field": lambda phone, url: phone.post(url, "player=%00&player=a", FORM),
    "a form with files": lambda phone, url: phone.post(url, {"player": "\0"}),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_nul_is_refused_with_a_page_before_the_database_is_asked(club, django_assert_num_queries, way):
    phone, url = made_up.phone(club), made_up.join_path(club)
    with django_assert_num_queries(0):
        response = WAYS[way](phone, url)
    assert (response.status_code, b"hidden character" in response.content) == (400, True)


def test_a_file_may_hold_nuls_as_utf_16_does(club):
    file = SimpleUploadedFile("rules.json", "{}".encode("utf-16"))
    assert made_up.phone(club).post(reverse("load-rules", args=[club.id]), {"file": file}).status_code == 200
