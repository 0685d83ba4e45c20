"""Choosing a game file, or sending again the one that a question was asked about."""

import io
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from django import forms

from rules import limits
from scorekeeper.transfer import foreign, jsonfile, kinds

_NONE = "Choose a file with games in it."
_ELSEWHERE = "An owner can bring it in under Club, Import and export."
_TOO_LARGE = f"That file is larger than the limit of {limits.FILE_BYTES // 2**20} MB for a game file."


def carried(content: bytes) -> str:
    """For a hidden field, so that nobody has to choose the file twice."""
    return urlsafe_b64encode(content).decode()


class GameFileForm(forms.Form):
    """Validating it raises Unreadable if the file is not JSON, or is not ours."""

    use_required_attribute = False

    file = forms.FileField(label="The file", required=False, error_messages={"empty": "That file is empty."})
    carried = forms.CharField(required=False)
    name = forms.CharField(required=False)

    def clean_carried(self) -> bytes:
        try:
            return urlsafe_b64decode(self.cleaned_data["carried"])
        except ValueError:
            return b""

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file, again = self.cleaned_data["file"], self.cleaned_data["carried"]
        name, content = (file.name, file.read(kinds.CLUB_FILE_BY_PAGE + 1)) if file else ("", again)
        if not content:
            raise forms.ValidationError({"file": _NONE})
        if len(content) > kinds.CLUB_FILE_BY_PAGE:
            raise forms.ValidationError({"file": _TOO_LARGE})
        if not kinds.is_club_file(name, content[:64]):
            sheet = f"That is a spreadsheet, not a game file. {_ELSEWHERE}"
            other = "That is not a game file. Choose the one that the score pad saved, whose name ends in .json."
            raise forms.ValidationError({"file": sheet if kinds.is_named_as_a_sheet(name) else other})
        foreign.must_be_ours(data := jsonfile.load(io.BytesIO(content), kinds.CLUB_FILE_BY_PAGE))
        if kinds.holds_a_club(data):
            raise forms.ValidationError({"file": f"That is an export of a whole club, not a game file. {_ELSEWHERE}"})
        return {"json": data, "content": content, "name": name or self.cleaned_data["name"], "agreed": not file}
