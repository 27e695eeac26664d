"""What a domain gives to the report."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from monosashi.display.site.page import File, Page, Pointer
from monosashi.display.site.tables import Tables
from monosashi.display.site.wording import Wording


@dataclass(frozen=True)
class Request:
    """What a domain's `section` is given: the release, and the user's choices."""

    tables: Tables
    words: Wording
    sessions: Sequence[int] = ()
    """The sessions chosen with `--session`."""


@dataclass(frozen=True)
class Section:
    """A domain's pages, and its card on the first page."""

    pages: Iterable[Page | Pointer | File]
    start: str
    """The address of the page to which its card and the menu lead."""
    question: str
    """What the domain answers, in one sentence."""
    figures: Sequence[tuple[str, str]]
    """The card's figures, each after its label. Empty if the release has no data of the domain."""
    rank: int = 50
    """The section's place in the menu and on the first page, lowest first."""
    notice: str | None = None
    """A warning for the top of the first page."""
    notice_address: str | None = None
    """The page to which the warning leads, if not `start`."""
    shared: Mapping[str, object] = field(default_factory=dict)
    """Further names that templates may use."""
    title: str | None = None
    """Its name in the menu and on its card, if not the domain's."""
    site_name: str | None = None
    """The name of the whole site, if no other domain has data and the user gives none."""
    private: Sequence[str] = ()
    """The kinds of text on its pages that are not public record, in English, for the command to name."""
    same_spellings: Mapping[str, str] = field(default_factory=dict)
    """Kanji or words that every search reads as another, such as variant kanji."""
