"""The forms of one kanji that a release treats as one in a name, for those who search it."""

import duckdb

_ROWS = "select split_part(name, '.', 2), value from quality.parameters where seed = $1"


def common_forms(release: duckdb.DuckDBPyConnection) -> dict[str, str]:
    """Each variant's common form, by the steps of the dbt macro `name_key`."""
    variants, forms = (
        str.maketrans(dict(release.execute(_ROWS, [seed]).fetchall()))
        for seed in ("kanji_variants", "kanji_forms")
    )
    return {
        kanji: kanji.translate(variants).translate(forms).translate(variants)
        for kanji in map(chr, sorted(variants.keys() | forms.keys()))
    }
