"""Prints a sample of speeches to label, as docs/methods/validation.md describes it.

    python scripts/sample_turns.py OUT/work/monosashi_work.duckdb TASK tuning|reported

It reads the raw table alone, so neither the sample nor what the labeller sees depends on the rules.
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import duckdb

SEED = "monosashi"
# Turns are the speeches not under a chair's label. An answer here has a position and follows a turn without.
TURNS = f"""
    create temp table turns as
    select
        speech_id, meeting_id, speech_order, speaker_label, meeting_name = '本会議' as is_plenary,
        replace(body, chr(10), '') as body,
        if(session = 217 and md5_number('{SEED}' || meeting_id) % 3 != 0, 'reported', 'tuning') as split,
        row_number() over in_order as turn,
        speaker_position is not null as has_position,
        not has_position and lead(has_position) over in_order as is_question,
        has_position and not lag(has_position) over in_order as is_answer
    from raw.parliament_speeches
    where not regexp_matches(speaker_label, '(委員長|議長|会長|座長|主査|理事)(代理)?(（.*）)?$')
    window in_order as (partition by meeting_id order by speech_order)
"""
DECLINING = (
    "控え|かね|困難|難し|でき(ない|ません)|立場|コメント|予断|仮定|申し上げ(られ|ません)|"
    "承知して(おり|い)(ませ|な)|御容赦|慎|存じ上げ|記憶|持ち合わせ|通告"
)
PRESSING = "災害|被災|地震|震災|火災|豪雨|大雪|緊急|喫緊|一刻|至急|急務|待ったなし"
CHANGING = (
    "見直|改正|修正|廃止|撤回|撤廃|是正|中止|凍結|やめ|おかしい|引き?下げ|変え|緩和|反対|"
    "早急|直ちに|すぐ|復旧|復興|避難"
)
IS_DECLINING = f"regexp_matches(body, '{DECLINING}')"
IS_PRESSING = f"regexp_matches(body[-400:], '{PRESSING}')"
IS_CHANGING = f"regexp_matches(body[-300:], '{CHANGING}')"
REST = "true"


class Task(NamedTuple):
    """A split gives the number to draw from each stratum of `frame`. A turn is in the first that it fits."""

    frame: str
    tuning: dict[str, int]
    reported: dict[str, int]


TASKS = {
    "question": Task("true", {REST: 0}, {"is_plenary": 40, REST: 160}),
    "refusal": Task(
        "is_answer and not is_plenary", {IS_DECLINING: 514, REST: 0}, {IS_DECLINING: 150, REST: 50}
    ),
    "context_class": Task(
        "is_question", {IS_PRESSING: 259, IS_CHANGING: 436, REST: 700}, {IS_PRESSING: 50, REST: 150}
    ),
}


def sample(connection: duckdb.DuckDBPyConnection, task: Task, split: str) -> list[tuple[str, float]]:
    sizes = getattr(task, split)
    return connection.execute(
        f"""select speech_id, count(*) over stratum / least(size, count(*) over stratum) as weight
        from (
            select *, list_position([{", ".join(sizes)}], true) as place, list_extract(?, place) as size
            from turns where split = ? and {task.frame}
        )
        window stratum as (partition by place)
        qualify row_number() over (stratum order by md5('{SEED}' || speech_id)) <= size
        order by speech_id""",
        [list(sizes.values()), split],
    ).fetchall()


def shortened(text: str, head: int, tail: int) -> str:
    return text if len(text) <= head + tail else f"{text[:head]}…{text[-tail:]}"


def shown(connection: duckdb.DuckDBPyConnection, task: str, speech_id: str) -> Iterator[str]:
    *before, (order, label, body) = connection.execute(
        """select t.speech_order, t.speaker_label, t.body
        from turns as t
        join turns as item on t.meeting_id = item.meeting_id and item.turn - t.turn between 0 and 2
        where item.speech_id = ? order by t.turn""",
        [speech_id],
    ).fetchall()
    if task == "question":
        yield from (f" {at} {who}: {shortened(text, 12, 40)}" for at, who, text in before)
        yield f" *{order} {label}: {shortened(body, 50, 25)}"
    elif task == "refusal":
        yield f"Q{shortened(before[-1][2], 0, 70)}"
        yield f"A {body}"
    else:
        yield shortened(body, 0, 300)


def main(database: str, task: str, split: str) -> None:
    with duckdb.connect(database, read_only=True) as connection:
        connection.execute(TURNS)
        for number, (speech_id, weight) in enumerate(sample(connection, TASKS[task], split)):
            print(f"#{number} {speech_id} {weight:.2f}", *shown(connection, task, speech_id), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
