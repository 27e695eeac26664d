"""XML as the nested values that the same record has in JSON."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from lxml import etree

from monosashi.ingest.files import InputFile, UnreadableFileError
from monosashi.ingest.limits import TOO_DEEP


def xml_document(file: InputFile, lists: Collection[str], wrappers: Collection[str]) -> dict[str, Any]:
    """Elements named in `lists` may repeat, and those in `wrappers` stand for their children."""
    return _fields(xml_root(file), lists, wrappers)


def xml_root(file: InputFile) -> etree._Element:
    # The text is decoded already, whatever encoding the file goes on declaring.
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    # Nothing may stand before the declaration. Blank lines are moved behind it, where they still count.
    text = re.sub(r"\A(\s*)(<\?xml\s[^>]*>)?", lambda m: (m[2] or "") + "\n" * m[1].count("\n"), file.text())
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        cause = TOO_DEEP if "depth" in error.msg else error.msg.partition(", line ")[0].strip()
        raise UnreadableFileError(f"not valid XML ({cause})", f"line {error.lineno}") from error
    if root.getroottree().docinfo.internalDTD is not None:
        raise UnreadableFileError("has a DOCTYPE, whose entities are not expanded; remove it")
    return root


def _fields(parent: etree._Element, lists: Collection[str], wrappers: Collection[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, element in _children(parent, wrappers):
        value = _fields(element, lists, wrappers) if len(element) else element.text
        if name in lists:
            fields.setdefault(name, []).append(value)
        elif fields.setdefault(name, value) != value:
            cause = f"<{name}> is given twice in one record, with different values"
            raise UnreadableFileError(cause, f"line {element.sourceline}")
    return fields


def _children(parent: etree._Element, wrappers: Collection[str]) -> Iterator[tuple[str, etree._Element]]:
    for element in parent:
        name = etree.QName(element).localname
        if name in wrappers:
            yield from _children(element, wrappers)
        else:
            yield name, element
