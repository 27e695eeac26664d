"""The rules that Python must repeat, because it applies them to what no build has seen, equal the models'."""

import re
from itertools import combinations

import duckdb
from jinja2 import Template
from support import landed, write_files
from support.macros import macros

from monosashi.core.paths import PROJECT
from monosashi.domains.feedback.readers.fields import version_key
from monosashi.domains.parliament.names import ALL_SCORES, OUTCOMES
from monosashi.domains.parliament.present.who import name_folding
from monosashi.domains.parliament.readers.labels import CHOICES
from monosashi.ingest.seeds import seeds
from monosashi.tools.labelling.items import unlabelled
from monosashi.tools.labelling.tasks import TaskName


def test_versions_are_ordered_alike():
    versions = ["v1", "1.0", "v1.0.0", "v1.9.0", "v1.10.0", "v1.2.03", "v999999.0.1"]
    order = macros("feedback/feedback.sql").version_order("version")
    rows = duckdb.execute(f"select {order} from unnest(?) as listed (version)", [versions]).fetchall()
    assert [tuple(parts) for (parts,) in rows] == list(map(version_key, versions))


def test_a_typed_name_is_folded_as_a_speakers():
    database = duckdb.connect()
    database.execute(
        "create schema quality; create table quality.parameters (seed text, name text, value text)"
    )
    for seed in ("kanji_variants", "kanji_forms"):
        database.read_csv(str(PROJECT / f"seeds/parliament/{seed}.csv"), header=True).to_table(seed)
        database.execute(
            f"insert into quality.parameters select '{seed}', '{seed}.' || variant, common from {seed}"
        )
    names = [
        "".join([*seeds()["kanji_variants"].rows, *seeds()["kanji_forms"].rows]),
        *(
            "髙橋　一郎君",
            "渕\U000e0100上",
            "通称あや［本名綾］",
            "例（衆）",
            "ｶﾞｸ･ﾀﾛｳ",
            "ジョン·レイ",
            "一ヶ谷",
            "三ヵ月",
        ),
        *("山\u200b田", "ＡＢＣ", "君島", "佐々木", "三ッ林"),
    ]
    key = macros("parliament/name_key.sql").name_key("name")
    rows = database.execute(f"select lower({key}) from unnest(?) as listed (name)", [names]).fetchall()
    assert list(map(name_folding(database), names)) == [folded for (folded,) in rows]


def test_the_outcomes_are_the_same_wherever_they_are_listed():
    (listed,) = re.findall(
        r"return\((\[.*\])\)", (PROJECT / "macros/parliament/outcomes.sql").read_text("utf-8")
    )
    assert listed == str(list(OUTCOMES))
    assert set(CHOICES["outcome"]) == set(OUTCOMES)


def test_the_claims_to_label_are_the_published_ones(tmp_path):
    authors = (None, "editor", "final", "abe", "sato")
    records = [
        {
            "case_id": str(group),
            "reviewer": author,
            "claims": [
                {"claim_id": key, "claim_text": f"by {author}", "claim_type": "opinion"}
                for key in ("shared", f"only {author}")
            ],
        }
        for group in [*combinations(authors, 1), *combinations(authors, 2), authors]
        for author in group
    ]
    data = write_files(tmp_path / "data", {"claims/cases.jsonl": records})
    model = Template(
        (PROJECT / "models/intermediate/claims/int_claims__taggings.sql").read_text(encoding="utf-8")
    )
    taggings = model.render(source=lambda _, table: f"raw.{table}", ref=lambda _: "raw.claims_cases")
    published = landed(data).rows(f"""
        select case_id, claim_id, claim_text from raw.claims_claims
        where record_id in (select record_id from ({taggings}) where is_published)
    """)
    items = unlabelled(TaskName.CLAIM_TYPE, [data], tmp_path / "out")
    assert len(published) == 2 * 16
    assert sorted((*item.key, item.text) for item in items) == sorted(published)


def test_the_scores_are_the_published_ones(examples):
    assert (
        tuple(examples.column("select distinct score from parliament.score_intervals order by 1"))
        == ALL_SCORES
    )
