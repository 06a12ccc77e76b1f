"""The two forms of an import."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from catalog.importers.columns import ROLES
from catalog.importers.reading import LARGEST_FILE
from shop.models import CatalogImport

LONGEST_NAME = 200
TOO_LARGE = f"This file is over {LARGEST_FILE // 10**6} MB; split it into smaller files."


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Your product file",
        widget=forms.FileInput({"data-largest": LARGEST_FILE, "data-too-large": TOO_LARGE}),
    )

    def clean_file(self) -> UploadedFile[bytes]:
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > LARGEST_FILE:
            raise forms.ValidationError(TOO_LARGE)
        if len(str(file.name).encode()) > LONGEST_NAME:
            raise forms.ValidationError("This file's name is too long; give it a shorter one.")
        return file


class ChoicesForm(forms.Form):
    """What each column holds, and whether to copy images."""

    copy_images = forms.BooleanField(label="Copy the images into this store", required=False)

    def __init__(self, job: CatalogImport, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"copy_images": job.copy_images})
        self.columns = {f"column_{index}": column for index, column in enumerate(job.columns)}
        for name, column in self.columns.items():
            choices = [(role, ROLES[role]) for role in column.get("choices") or ROLES]
            self.fields[name] = forms.ChoiceField(choices=choices, initial=column["role"])
        self.uses = dict(job.report.get("uses", ()))

    def rows(self) -> Iterator[dict[str, Any]]:
        for name, column in self.columns.items():
            # An attribute has its kind and unit to add to its role, and a column left out may have a reason.
            use = self.uses.get(column["heading"], "")
            use = use if column["role"] == "attribute" or use in ("held back", "not applied") else ""
            yield column | {"field": self[name], "use": use}

    def corrections(self) -> dict[str, str]:
        changed = (name for name in self.changed_data if name in self.columns)
        return {self.columns[name]["heading"]: self.cleaned_data[name] for name in changed}
