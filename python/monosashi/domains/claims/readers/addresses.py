"""The address that a source gives. 不明, N/A and a bare title give none."""

import re
import unicodedata

_HOST = r"[\w-]{1,63}(?:\.[\w-]{1,63}){1,10}"
_WITH_SCHEME = re.compile(
    rf"(?:https?|ftp)://(?:[^\s/@]{{1,100}}@)?(?!n\.a\b|t\.b\.d\b){_HOST}[^\s<>\"」』、。]*", re.IGNORECASE
)
_FILE_TYPES = "pdf|html?|txt|md|csv|json|docx?|xlsx?|pptx?|png|jpe?g"
_WITHOUT_SCHEME = re.compile(
    rf"(?:[a-z\d-]{{1,63}}\.){{1,10}}(?!(?:{_FILE_TYPES})$)[a-z]{{2,24}}(?::\d+)?(?:[/?#]\S*)?"
    r"|(?:doi: ?)?10\.\d{4,9}/\S+|urn:\w+:\S+"
    r"|(?!https?:)[a-z][a-z\d+]{1,15}://\S*\w/\S+|https?://[\w-]{2,63}(?::\d+)?/\S{2,}",
    re.IGNORECASE,
)


def address(source: str) -> str | None:
    """The source itself if it is a URL or a DOI, else the first URL inside it."""
    if _WITH_SCHEME.match(source) or _WITHOUT_SCHEME.fullmatch(source):
        return source
    if not (found := _WITH_SCHEME.search(unicodedata.normalize("NFKC", source))):
        return None
    return found[0].rstrip(".,;]" if "(" in found[0] else ".,;])")
