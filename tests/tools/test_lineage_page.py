import json

from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.tools.lineage_page import page_of


def test_the_page_holds_the_dictionary_and_the_exposures(examples_out):
    manifest = json.loads((OutputFolder(examples_out).dbt_target / "manifest.json").read_bytes())
    manifest["nodes"]["model.monosashi.cases"]["description"] = "</script>the end"
    page = page_of(manifest)
    # As lists: pytest would take minutes to explain a failed `in` on megabytes of text.
    absent = (
        "INLINE DATA",
        'xlink:href="{{ getIcon',
        "</script>the end",
        json.dumps(str(PROJECT)),
        '"send_anonymous_usage_stats": true',
    )
    assert [text for text in absent if text in page] == []
    exposures = (f'"exposure.monosashi.{name}"' for name in ("report", "notebook", "bi_tools", "exports"))
    present = ('"is_gold": {"name": "is_gold", "type": "boolean"', *exposures)
    assert [text for text in present if text not in page] == []
