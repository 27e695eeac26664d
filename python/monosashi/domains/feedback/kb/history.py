"""`kb_version.json`, changed without losing what a team has added to it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from monosashi.domains.feedback.kb.writing import read_json
from monosashi.domains.feedback.readers import versions
from monosashi.domains.feedback.readers.fields import version_key, version_name
from monosashi.errors import DataError, UsageError
from monosashi.ingest.fields import validate
from monosashi.ingest.reader import Entry

FIRST_VERSION = "v1.0.0"


@dataclass(frozen=True)
class KbHistory:
    document: dict[str, Any]
    parsed: versions.History

    @classmethod
    def of(cls, document: Any, path: Path) -> "KbHistory":
        parsed = validate(versions.History, Entry("top level", document))
        if isinstance(parsed, list):
            raise DataError(f"{path}: {'; '.join(map(str, parsed))}")
        return cls(document, parsed)

    @property
    def current(self) -> str:
        return self.parsed.current_version

    @property
    def entries(self) -> dict[str, versions.KbVersion]:
        return {entry.version: entry for entry in self.parsed.history}

    @property
    def lineage(self) -> list[str]:
        """The versions whose changes the KB now holds, lowest first."""
        held = (
            name
            for name, entry in self.entries.items()
            if name == self.current
            or (not entry.rolled_back and version_key(name) < version_key(self.current))
        )
        return sorted(held, key=version_key)

    @property
    def next_version(self) -> str:
        """Past any that was rolled back, whose rerun must not vouch for a different KB."""
        major, minor, _ = max(map(version_key, self.entries))
        return f"v{major}.{minor + 1}.0"

    def moved_to(self, version: str, lineage: list[str], *added: dict[str, Any]) -> dict[str, Any]:
        """The document with `version` as the current one, and all outside `lineage` marked as rolled back."""
        history = [
            {name: value for name, value in entry.items() if name != "rolled_back"}
            | ({} if version_name(entry["version"]) in lineage else {"rolled_back": True})
            for entry in self.document["history"]
        ]
        return {**self.document, "current_version": version, "history": [*history, *added]}


def read_history(path: Path) -> KbHistory:
    return KbHistory.of(read_json(path), path)


def checked_version(text: str) -> str:
    try:
        return version_name(text)
    except ValueError as error:
        raise UsageError(f"{text} is {error}.") from None
