"""Files of the lock folder that carry a checksum of their own values, so that an edit shows.

It guards against accidents and merges, not against forgery: anyone can compute it.
"""

from typing import Any, Final, Literal, Self

from toolkit.core.files import hash_json
from toolkit.core.validation import Sha256, Stored

UNSEALED: Final = "none"


class Sealed(Stored):
    """Format 1 had no checksum. Such a file can only be compared with itself and the files beside it."""

    format: int = 2
    upgrades = {1: lambda data: {"checksum": UNSEALED} | data}  # noqa: RUF012
    checksum: Sha256 | Literal["none"] | None = None

    @classmethod
    def upgrade(cls, version: int, data: dict[str, Any]) -> dict[str, Any]:
        """An upgrade changes the values, so a checksum is checked before it. Only a wrong one is kept."""
        values = {key: value for key, value in data.items() if key not in ("format", "checksum")}
        holds = "checksum" in data and data["checksum"] == hash_json(values)
        return super().upgrade(version, data) | ({"checksum": UNSEALED} if holds else {})

    def _checksum(self) -> str:
        """Of the values as compact JSON with sorted keys, less those at their defaults. Layout has no part in it."""
        return hash_json(self.model_dump(exclude={"format", "checksum"}, exclude_defaults=True))

    def sealed(self) -> Self:
        return self.model_copy(update={"checksum": self._checksum()})

    @property
    def is_unsealed(self) -> bool:
        return self.checksum == UNSEALED

    @property
    def seal_is_broken(self) -> bool:
        return not self.is_unsealed and self.checksum != self._checksum()
