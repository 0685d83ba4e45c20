"""Choosing a file to import."""

from django import forms
from django.core.files.uploadedfile import UploadedFile

from scorekeeper.transfer import kinds
from scorekeeper.transfer.sheets.read import files


class UploadForm(forms.Form):
    use_required_attribute = False

    file = forms.FileField(
        label="The file", error_messages=dict.fromkeys(["required", "empty"], "Choose a file with scores in it.")
    )

    def clean_file(self) -> UploadedFile:
        file: UploadedFile = self.cleaned_data["file"]
        most = kinds.CLUB_FILE_BY_PAGE if kinds.is_club_file(file.name or "", file.read(64)) else files.MOST_BYTES
        if (file.size or 0) > most:
            raise forms.ValidationError(f"That file is larger than the limit of {most // files.MB} MB.")
        file.seek(0)
        return file
