"""A whole build of one million invented posts, all different, in one file and one topic.

python benchmarks/opinion_scale.py [--posts 50000] [--sentences 3] [--rebuild]

Exits 1 if a build needs over 4 GB, or misses the parting of the two camps that is planted in the posts.
"""

import sys
import tempfile
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import duckdb
import invented
import typer
from measure import measure

_MAX_PEAK_BYTES = 4 * 10**9
_DAYS = 100
_POSTS_PER_AUTHOR = 100
_LABELLED_SHARE = 0.02
_STANCES = {
    "support": ("賛成", "便利", "期待", "歓迎", "応援", "発展", "快適", "推進"),
    "oppose": ("反対", "赤字", "心配", "無駄", "中止", "借金", "騒音", "撤回"),
}
_SUBJECTS = ("駅前", "予算", "工事", "路線", "運賃", "車両", "議会", "市長", "通勤", "観光", "学校", "病院")
_SUMMARY = """
    select
        sum(post_count), count(divergence), bool_and(is_separated),
        max(divergence_reading) filter (window_start = $parting)
    from parliament.opinion_fields
"""
_FIRST_DAY = date(2025, 1, 1)
_PARTING_DAY = _FIRST_DAY + timedelta(_DAYS // 2)


def main(
    posts: Annotated[int, typer.Option(min=50_000)] = 1_000_000,
    sentences: Annotated[int, typer.Option(min=1, help="Per post, of about 20 characters each.")] = 1,
    rebuild: Annotated[bool, typer.Option(help="Also time a second build, which embeds nothing.")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        data, out = Path(scratch, "data"), Path(scratch, "out")
        file = data / "parliament" / "social" / "posts.jsonl"
        invented.write(file, partial(_post, posts // _POSTS_PER_AUTHOR, sentences), posts)
        peak_bytes = 0
        for name in ("build", "rebuild")[: 1 + rebuild]:
            measurement = measure([sys.executable, "-m", "monosashi", "build", data, "--out", out])
            print(
                f"{name} of {posts:,} posts from {file.stat().st_size / 1e6:,.0f} MB: {measurement}",
                flush=True,
            )
            peak_bytes = max(peak_bytes, measurement.peak_bytes)
        with duckdb.connect((out / "monosashi.duckdb").resolve(), read_only=True) as release:
            ((placed, fields, is_separated, reading),) = release.execute(
                _SUMMARY, {"parting": _PARTING_DAY}
            ).fetchall()
    print(f"{placed:,} posts in {fields} fields; separated: {is_separated}; the parting reads as: {reading}.")
    print(f"Peak memory {peak_bytes / 1e9:.2f} GB (at most {_MAX_PEAK_BYTES / 1e9:.0f}).")
    is_right = placed == posts and is_separated and reading == "spreading"
    raise typer.Exit(int(peak_bytes > _MAX_PEAK_BYTES or not is_right))


def _post(author_count: int, sentences: int, rng: Random, number: int) -> invented.Json:
    """Until the parting day, a quarter of an author's stance words are the other camp's; then none."""
    author = rng.randrange(author_count)
    day = _FIRST_DAY + timedelta(rng.randrange(_DAYS))
    stance = list(_STANCES)[author % 2]
    has_parted = day >= _PARTING_DAY
    words = _STANCES[stance] * 2 + (() if has_parted else _STANCES["support"] + _STANCES["oppose"])
    clauses = [
        "{}と{}の件は{}だし{}で{}".format(*rng.sample(_SUBJECTS, 2), *rng.sample(words, 3))
        for _ in range(sentences)
    ]
    return {
        "post_id": str(10**18 + number),
        "topic": "tram",
        "author_id": f"author-{author}",
        "posted_at": f"{day}T12:00:00+09:00",
        "text": f"{'。'.join(clauses)}、{number}。",
        "stance": stance if has_parted and rng.random() < _LABELLED_SHARE else None,
    }


if __name__ == "__main__":
    typer.run(main)
