"""Django's database sessions, stored under a hash of the cookie, so that the table signs nobody in."""

import hashlib
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.base_session import AbstractBaseSession
from django.utils import timezone


def hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:40]  # the column's length


class SessionStore(db.SessionStore):
    """Its name salts the signature of the stored data, so it has that of Django's class."""

    def load(self) -> dict[str, Any]:
        live = self.model.objects.filter(expire_date__gt=timezone.now())
        try:
            return self.decode(live.get(pk=hashed(self.session_key or "")).session_data)
        except self.model.DoesNotExist:
            self._session_key = None  # a key that the client made up is never adopted
            return {}

    def exists(self, session_key: str) -> bool:
        return super().exists(hashed(session_key))

    def create_model_instance(self, data: dict[str, Any]) -> AbstractBaseSession:
        row = super().create_model_instance(data)
        row.session_key = hashed(row.session_key)
        return row

    def delete(self, session_key: str | None = None) -> None:
        if key := session_key or self.session_key:
            super().delete(hashed(key))

    # These call the methods above, where the database store's own would use the bare key.
    aload, aexists = SessionBase.aload, SessionBase.aexists
    asave, adelete = SessionBase.asave, SessionBase.adelete
