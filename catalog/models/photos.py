"""What the embedding models have made of the catalog, and which models those were."""

from typing import ClassVar

from django.db import models


class PhotoVector(models.Model):
    """Belongs to a stored file rather than to a ProductImage, which an import may replace."""

    model = models.CharField(max_length=300)
    file = models.CharField(max_length=255)
    digest = models.CharField(max_length=64, db_index=True, help_text="Of the file's bytes.")
    vector = models.BinaryField(help_text="float32, as long as the model makes it. Empty: unreadable.")

    class Meta:
        constraints: ClassVar = [models.UniqueConstraint(fields=("file", "model"), name="one_vector_a_photo")]

    def __str__(self) -> str:
        return self.file


class TextModel(models.Model):
    """One row, which names the model that made every Embedding."""

    name = models.CharField(max_length=300)

    def __str__(self) -> str:
        return self.name
