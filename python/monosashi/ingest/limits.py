"""How large input may be. Each limit is far above real use; docs/reference/data-folder.md lists them."""

MB = 10**6
MAX_FILE_BYTES = 2_000 * MB
"""Of one file, on disk and after gzip. Its text is held in memory while it is read."""
MAX_GZIP_RATIO = 300
"""Records shrink about 5 to 50 times. A file that was made to exhaust memory shrinks a thousand times."""
ANY_RATIO_UP_TO_BYTES = 100 * MB
MAX_ARCHIVE_BYTES = 500 * MB
"""Of everything inside an XLSX workbook or a ZIP archive."""
MAX_WORKBOOK_CELLS = 20_000_000
"""Blank ones too, and an empty row as one: a cell far out takes a few bytes to save and hours to reach."""
MAX_PARQUET_ROWS = 50_000_000
MAX_DEPTH = 256
"""Of JSON, XML and HTML. It is libxml2's own limit."""
TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"
MAX_TEXT_CHARACTERS = 2_000_000
MAX_VALUE_CHARACTERS = 100
"""Of a number or a date."""
