"""The requests of the sessions shown and what was said to them, as tables that all pages read.

| Table | One row per |
|---|---|
| `asks` | request, with its asker, its subjects and the reply that decided its outcome |
| `meetings` | member and meeting, or written question, in which they made a request |
| `pledges` | commitment, with its request |
| `refusals` | request and responder who refused it, with both |

A reading that `is_doubtful` is marked wherever it is shown, and is never chosen to stand for anyone.
"""

import sys
from collections.abc import Sequence

from monosashi.core.sql import literal
from monosashi.display.site.tables import Row, Tables
from monosashi.domains.parliament.names import OUTCOMES
from monosashi.domains.parliament.present.pages.sessions import among

# Members' pages quote every request of the latest sessions, up to this many in all. The session that passes
# it cuts every member's questions at one depth, and earlier ones keep only the least depth.
MAX_REQUESTS = 12_000
MIN_DEPTH = 3
ALL_ROWS = sys.maxsize
"""The limit of a list that is never cut."""
TALLY = ", ".join(
    [f"count(*) filter (is_credited and outcome = '{name}') as {name}" for name in OUTCOMES]
    + ["count(outcome) filter (is_credited) as judged_count"]
)
"""Aggregates of `asks`: the outcomes, without what only witnesses answered."""
PLEDGE_TALLY = """
    count(*) filter (not is_doubtful) as pledge_count, count(due_on) filter (not is_doubtful) as dated_count,
    count(*) filter (is_restated and not is_doubtful) as restated_count,
    count(*) filter (is_doubtful) as doubtful_count
"""
"""Aggregates of `pledges`. The doubtful ones are in no count but their own."""
_SURE = 0.7  # the probability from which an outcome goes unmarked, and a commitment can be an example
_UNDECIDED = "検討中|適切な時期"

# The release's own pattern of the words with which someone declines to answer.
_DECLINING = """
    select concat_ws('|', string_agg(pattern, '|' order by name), '差し控え') as pattern
    from (
        select name, if(seed = 'speech_cues', value, null) ->> ['cue', 'pattern'] as row, row[2] as pattern
        from quality.parameters
    )
    where row[1] = 'declining_words'
"""

_QUESTIONS = """
    with placed as (
        select
            exchanges.* exclude (answer_core), said.* exclude (utterance_id),
            row_number() over (
                partition by member_id, session
                order by is_credited desc, svdp desc, specificity desc, question_id
            ) as place
        from parliament.exchanges
        join (
            select utterance_id, assembly, meeting_id, meeting_name, speech_order from all_utterances
        ) as said on question_id = utterance_id
        where {shown}
    ),
    aged as (
        select *, dense_rank() over (partition by assembly order by session desc) as age from placed
    )
    select
        *,
        member_id is not null and (
            place <= {min_depth} or sum(request_count) over (order by age, place) <= {max_requests}
        ) as is_quoted
    from aged
"""
# Who gave each speech of an answer.
_REPLIES = """
    select
        question_id, utterance_id as answer_id, responder_id, responder, answers.responder_kind, ministry,
        said.speaker_position, said.url as answer_url
    from (
        select *, unnest(answer_ids) as utterance_id from all_answers semi join questions using (question_id)
    ) as answers
    join parliament.utterances as said using (utterance_id)
"""
_ASKS = f"""
    with carried as (
        select question_id, request_number, list(subject order by weight desc, subject) as subjects
        from all_request_subjects group by all
    ),
    decided as (
        select
            question_id, request_number, request, outcome, is_outcome_labelled, is_met, specificity,
            coalesce(deciding_answer_id, answer_id) as answer_id,
            coalesce(deciding_sentence, best_sentence) as sentence,
            declining_words(sentence) as refusal_words,
            case
                when is_outcome_labelled or outcome is null then false
                when outcome = 'refused' then refusal_words is null
                when is_met then met_probability < {_SURE} or refusal_words is not null
                else 1 - met_probability < {_SURE}
            end as is_doubtful
        from all_requests
    )
    select
        decided.*, coalesce(subjects, []) as subjects, replies.* exclude (question_id, answer_id),
        assembly, session, spoken_on, meeting_id, meeting_name, speech_order, modality, member_id, url,
        is_credited, is_quoted, coalesce(member_name, speaker) as asker
    from decided
    join questions using (question_id)
    left join (select member_id, member_name from parliament.members) using (member_id)
    left join carried using (question_id, request_number)
    left join replies using (question_id, answer_id)
"""
_REQUEST = """(
    select
        question_id, request_number, request, subjects, assembly, session, spoken_on, meeting_name, member_id,
        asker, url, is_credited, is_quoted
    from asks
)"""
# A sentence cannot both put a request off, or say that it is undecided, and be a sure commitment.
_PLEDGES = f"""
    with unmet as (select question_id, request_number, sentence, true as is_unmet from asks where not is_met)
    select * from (
        select
            commitment_id, question_id, request_number, answer_id, sentence, amount, amount_yen, deadline,
            due_on, is_restated, earlier_spoken_on, earlier_url, probability,
            probability < 0.5 or is_unmet is true or regexp_matches(sentence, '{_UNDECIDED}') as is_doubtful,
            if(is_doubtful, 'doubtful', 'likely') as certainty,
            probability >= {_SURE} and not is_doubtful as is_sure
        from all_commitments left join unmet using (question_id, request_number, sentence)
    )
    join {_REQUEST} using (question_id, request_number) join replies using (question_id, answer_id)
"""
# A release without outcomes knows only which answers refuse, so the whole question stands for the request.
_REFUSALS = f"""
    with refused as (
        select request.*, answer_id, sentence
        from all_responses join {_REQUEST} as request using (question_id, request_number)
        where outcome = 'refused'
        union all by name
        select request.* replace (question_core as request), answer_id, refusal as sentence
        from {_REQUEST} as request
        join (select question_id, question_core from questions) using (question_id)
        join (select question_id, answer_id, refusal from all_answers where is_refusal) using (question_id)
        where request_number = 1 and not exists (from all_responses)
    )
    select
        *, declining_words(sentence) as refusal_words,
        refusal_words is null and (question_id, request_number) not in (
            select (question_id, request_number) from asks where is_outcome_labelled
        ) as is_doubtful
    from refused join replies using (question_id, answer_id)
"""
_MEETINGS = """
    with carried as (
        select member_id, session, meeting_id, subject, sum(weight::decimal(18, 12)) as weight
        from asks join all_request_subjects using (question_id, request_number) group by all
    ),
    ranked as (
        select member_id, session, meeting_id, list(subject order by weight desc, subject) as subjects
        from carried group by all
    )
    select * replace (coalesce(subjects, []) as subjects)
    from (
        select
            member_id, session, meeting_id, min(meeting_name) as meeting_name, min(spoken_on) as spoken_on,
            arg_min(url, speech_order) as url, count(*) as request_count,
            count(*) filter (is_quoted) as quoted_count
        from asks group by member_id, session, meeting_id
    )
    left join ranked using (member_id, session, meeting_id)
"""


def define(tables: Tables, sessions: Sequence[Row]) -> None:
    shown, declining = among(sessions), literal(tables.one(_DECLINING).pattern)
    tables.connection.execute(
        "create or replace temporary macro declining_words(said) as "
        f"regexp_extract_all(rtrim(said, '。'), {declining})[-1]"
    )
    tables.keep("questions", _QUESTIONS.format(shown=shown, min_depth=MIN_DEPTH, max_requests=MAX_REQUESTS))
    tables.keep("replies", _REPLIES)
    tables.keep("asks", _ASKS)
    tables.keep("meetings", _MEETINGS)
    tables.keep("pledges", _PLEDGES)
    tables.keep("refusals", _REFUSALS)
