"""Prints exchanges to label, as validation/labelling-guide.md describes them.

    python scripts/sample_exchanges.py OUT/work/monosashi_work.duckdb tuning|reported STRATUM COUNT [SKIP]

The order is fixed by a hash, so SKIP continues an earlier sample. Nothing that is shown depends on the judge.
"""

import re
import sys
from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase

import duckdb

SEED = "monosashi"
# The Diet's split is that of sample_turns.py. Another assembly is reported from 2025 on.
EXCHANGES = f"""
    create temp table exchanges as
    select
        question_id,
        any_value(questions.venue) as venue,
        any_value(year(questions.spoken_on)) as year,
        any_value(if(
            questions.modality = 'oral' and if(
                questions.house in ('衆議院', '参議院', '両院'),
                questions.session = 217 and md5_number('{SEED}' || questions.meeting_id) % 3 != 0,
                year(questions.spoken_on) >= 2025
            ),
            'reported',
            'tuning'
        )) as split,
        string_agg(replies.text, '') as answer
    from intermediate.int_parliament__answers as answers
    join parliament.utterances as questions on question_id = questions.utterance_id
    join parliament.utterances as replies on answer_id = replies.utterance_id
    where is_credited
    group by question_id
"""
DECLINING = (
    "控え|かね|(答え|申し上げ|示し|コメント).{0,12}(困難|難し|でき(ない|ません))|立場に|予断|仮定の|申し上げられ|"
    "承知して(おり|い)(ませ|な)|(把握|確認)(は|を)?(でき|し)て(おり|い)(ませ|な)|御容赦|存じ上げ|記憶|持ち合わせ|通告|手元"
)
UNDERTAKING = "予定(で|し|と)|こととし|までに|目途|来年度|年度内|年内|(提出|報告|公表|実施|開始|設置|創設|調査)を?(いたします|します|させていただき)"
DENYING = "考えて(は)?(おりません|いません|ございません)|(考え|予定)は(ござい|あり)ません|慎重|困難|難しい|適切で(は)?な|当たらな"
IS_COMMITTEE = "venue in ('committee', 'leaders_debate')"
IS_SHORT = f"{IS_COMMITTEE} and length(answer) < 900"
STRATA = {
    "committee": IS_COMMITTEE,
    "recent": f"{IS_COMMITTEE} and year >= 2024",
    "declining": f"{IS_SHORT} and regexp_matches(answer, '{DECLINING}')",
    "undertaking": f"{IS_SHORT} and regexp_matches(answer, '{UNDERTAKING}')",
    "denying": f"{IS_SHORT} and regexp_matches(answer, '{DENYING}')",
    "plenary": "venue = 'plenary'",
    "written": "venue = 'written'",
}
_SENTENCES = """
    select sentence_number, start_offset, text
    from intermediate.int_parliament__sentences where utterance_id = ? order by sentence_number
"""
_NUMBER = "[0-9０-９〇一二三四五六七八九十]+"
_TIME = re.compile(
    rf"(?:(?:今|本|来|再来|昨|去)年の?{_NUMBER}月|(?:今|来)月)(?:{_NUMBER}日)?|本日中|今日中|明日|[今来]週|"
    rf"(?:今|本|来)年の?[春夏秋冬]|(?:この|今|来)[春夏秋]|(?:今|本|来)?年度?(?:内|末)|(?:今|本)年度?中|"
    rf"今国会|(?:次期|次の)(?:通常|臨時)?国会|再?来年度?|(?:今|本|次|新)年度|[春夏秋](?:頃|ごろ|まで|を目途|をめど)"
)
_LEAD_UP = 330


def sample(connection: duckdb.DuckDBPyConnection, split: str, stratum: str) -> list[str]:
    rows = connection.execute(
        f"select question_id from exchanges where split = ? and {STRATA[stratum]} order by md5(? || question_id)",
        [split, SEED + stratum],
    )
    return [question_id for (question_id,) in rows.fetchall()]


class Shown:
    """One exchange as the labeller sees it, and the ids behind its sentence numbers and letters."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, question_id: str) -> None:
        self._connection = connection
        self.requests: list[int] = []
        self.sentences: dict[str, tuple[str, int]] = {}
        self.elements: dict[str, tuple[str, int, int]] = {}
        self._letters = ("".join(each) for size in count(1) for each in product(ascii_lowercase, repeat=size))
        answer = list(self._answer(question_id))
        self.text = "\n".join([f"Q {self._question(question_id)}", *answer])

    def _rows(self, sql: str, *values: str) -> list[tuple]:  # type: ignore[type-arg]
        return self._connection.execute(sql, values).fetchall()

    def _question(self, question_id: str) -> str:
        # An excerpt of a written answer reaches only the first requests.
        asking = dict(
            self._rows(
                """select sentence_number, request_number from intermediate.int_parliament__request_sentences
                where question_id = ? and is_asking and (request_number <= 2 or question_id not in (
                    select question_id from intermediate.int_parliament__answers where is_excerpt
                ))""",
                question_id,
            )
        )
        shown, lead_up = "", ""
        for number, _, text in self._rows(_SENTENCES, question_id):
            if number not in asking:
                lead_up += text
                continue
            mark = "" if asking[number] in self.requests else f"[R{asking[number]}]"
            self.requests += [asking[number]] * bool(mark)
            shown += f"{'…' * (len(lead_up) > _LEAD_UP)}{lead_up[-_LEAD_UP:]}{mark}{text}"
            lead_up = ""
        return shown + lead_up[:80] + "…" * (len(lead_up) > 80)

    def _answer(self, question_id: str) -> Iterator[str]:
        answers = self._rows(
            """select answer_id, coalesce(speaker_position, speaker_label, speaker)
            from intermediate.int_parliament__answers as answers
            join parliament.utterances on answer_id = utterance_id
            where question_id = ? and is_in_exchange order by answers.speech_order""",
            question_id,
        )
        for answer_id, speaker in answers:
            yield f"A {speaker}"
            spans = self._rows(
                """select start_offset, start_offset + length(span) from intermediate.int_parliament__spans
                where utterance_id = ? and kind in ('money', 'share', 'count', 'duration', 'date', 'law', 'measure')""",
                answer_id,
            )
            for number, start, text in self._rows(_SENTENCES, answer_id):
                name = f"S{len(self.sentences) + 1}"
                self.sentences[name] = answer_id, number
                within = [
                    (first - start, end - start) for first, end in spans if 0 <= first - start < len(text)
                ]
                yield f"{name} {self._marked(text, within, answer_id, start)}"

    def _marked(self, text: str, spans: list[tuple[int, int]], answer_id: str, start: int) -> str:
        shown, done = "", 0
        found = [*spans, *(match.span() for match in _TIME.finditer(text))]
        for first, end in sorted(found, key=lambda span: (span[0], -span[1])):
            if first >= done:
                letter = next(self._letters)
                self.elements[letter] = answer_id, start + first, start + end
                shown += f"{text[done:first]}〔{letter} {text[first:end]}〕"
                done = end
        return shown + text[done:]


def main(database: str, split: str, stratum: str, size: str, skip: str = "0") -> None:
    with duckdb.connect(database, read_only=True) as connection:
        connection.execute(EXCHANGES)
        for question_id in sample(connection, split, stratum)[int(skip) :][: int(size)]:
            print(f"#{question_id}", Shown(connection, question_id).text, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
