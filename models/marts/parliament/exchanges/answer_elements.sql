{{ config(materialized='by_meeting', meta={'sliced_by': 'question_id'}) }}

-- The concrete elements of answers (amounts, deadlines, named measures and intentions) that P2 scores. One
-- row per question, responder and distinct element.
with candidates as (
    select * from {{ ref('int_parliament__candidate_elements') }}
),

sentences as (
    select * from {{ ref('int_parliament__answer_sentences') }}
),

requests as (
    select * from {{ ref('int_parliament__requests') }}
),

questions as (
    select * from {{ ref('utterances') }}
),

figures_asked as (
    select
        utterance_id as question_id,
        list(fact_key) as figures
    from {{ ref('int_parliament__spans') }}
    where utterance_id in (select candidates.question_id from candidates)
    group by utterance_id
),

weights as (
    select * from {{ ref('answer_element_weights') }}
),

repeats as (
    select * from {{ ref('int_parliament__repeats') }}
),

-- A sentence's elements go to the one request it meets best, or asking twice would earn them twice.
best_matches as (
    select *
    from {{ ref('int_parliament__matches') }}
    qualify row_number()
            over (partition by question_id, position order by similarity desc, request_number asc)
        = 1
),

-- Sentences that are about another subject. One shared word such as 予算 can be enough to meet a request, but
-- it is not enough for the sentence's figures to count.
other_subjects as (
    select
        sentences.question_id,
        sentences.position
    from sentences
    inner join {{ ref('int_parliament__echoes') }} as echoes
        on sentences.answer_id = echoes.answer_id and sentences.sentence_number = echoes.sentence_number
    where echoes.is_other_subject
),

dated as (
    select
        candidates.*,
        questions.text as question,
        cast(candidates.last_month // 100 - year(questions.spoken_on) as integer) * 12
        + candidates.last_month % 100 - month(questions.spoken_on) as months_ahead,
        month(questions.spoken_on) - candidates.month as months_back
    from candidates
    inner join questions on candidates.question_id = questions.utterance_id
),

-- A date such as 四月 or the current year may lie before or after the day of the question. It is a deadline
-- only if the wording looks ahead.
timed as (
    select
        *,
        kind = 'deadline' and case
            when is_as_of or months_ahead < 0 then true
            when months_ahead >= if(contains(element, '月'), 1, 12) then false
            when span_kind is null and not regexp_matches(modern_element, {{ cue('this_year') }})
                then is_past_tense
            when span_kind is null and months_back > 0 then true
            when regexp_matches(text_after, {{ cue('due') }}) then is_past_tense
            else
                is_past_tense
                or regexp_matches(text_after, {{ cue('happened') }})
                or not regexp_matches(text_after, {{ cue('ahead') }})
                or (not contains(element, '年') and (
                    regexp_matches(text_before, {{ cue('earlier_year') }})
                    or coalesce(
                        (months_back + 12) % 12
                        between 1 and {{ parameter('parliament', 'recent_month_count') }},
                        false
                    )
                ))
        end as is_past
    from dated
),

new_to_the_asker as (
    select
        candidates.*,
        best_matches.request_number
    from timed as candidates
    inner join best_matches
        on candidates.question_id = best_matches.question_id and candidates.position = best_matches.position
    inner join requests
        on best_matches.question_id = requests.question_id
            and best_matches.request_number = requests.request_number
    left join other_subjects
        on candidates.question_id = other_subjects.question_id
            and candidates.position = other_subjects.position
    left join figures_asked on candidates.question_id = figures_asked.question_id
    where
        case
            when candidates.kind = 'direction' then true
            -- Figures are compared whole: a question that says 二十五億円 has not already given the answer's 五億円.
            when candidates.span_kind is not null and candidates.kind != 'named_measure'
                then not list_contains(coalesce(figures_asked.figures, []), candidates.element_key)
            else not contains(candidates.question, candidates.element)
        end
        and (candidates.kind != 'deadline' or not candidates.is_past or requests.asks_when)
        and (other_subjects.position is null or best_matches.is_addressed)
),

graded as (
    select
        question_id,
        request_number,
        position,
        element,
        start_offset,
        if(
            span_kind = 'money' and bool_or(
                kind = 'deadline' and not is_past
                and specificity >= {{ parameter('parliament', 'budget_deadline_specificity') }}
            ) over (partition by question_id, position),
            'budget_with_deadline',
            kind
        ) as kind,
        -- 推進します, 進めてまいります and 努めます are one promise in three wordings.
        if(kind = 'direction', kind || request_number, element_key) as element_key,
        specificity
        * if(is_approximate, {{ parameter('parliament', 'approximation_factor') }}, 1) as specificity
    from new_to_the_asker
),

distinct_per_responder as (
    select
        graded.*,
        sentences.answer_id,
        sentences.is_in_exchange,
        sentences.is_credited,
        sentences.text as sentence,
        weights.weight,
        weights.weight * graded.specificity as score
    from graded
    inner join
        sentences
        on graded.question_id = sentences.question_id and graded.position = sentences.position
    inner join weights on graded.kind = weights.kind
    qualify row_number() over (
            partition by graded.question_id, sentences.responder_id, graded.element_key
            order by score desc, graded.position asc, graded.start_offset asc
        ) = 1
),

counted as (
    select
        *,
        is_in_exchange and row_number() over (
            partition by question_id, element_key
            order by is_in_exchange desc, score desc, position asc
        ) = 1 as is_counted
    from distinct_per_responder
)

select
    counted.question_id,
    counted.request_number,
    counted.answer_id,
    counted.element,
    counted.kind,
    counted.weight,
    counted.specificity,
    counted.score,
    counted.is_counted,
    counted.sentence,
    -- P3 counts a figure, date or name once per member and meeting. An intention (`direction`) counts once
    -- per request.
    counted.is_counted and repeats.question_id is null and (
        counted.kind = 'direction' or row_number() over (
            partition by
                questions.meeting_id,
                coalesce(questions.member_id, questions.speaker),
                counted.is_credited,
                counted.is_counted,
                counted.element_key
            order by questions.speech_order, counted.question_id
        ) = 1
    ) as is_new,
    counted.start_offset,
    cast(counted.start_offset + length(counted.element) as integer) as end_offset
from counted
inner join questions on counted.question_id = questions.utterance_id
left join repeats
    on counted.question_id = repeats.question_id and counted.request_number = repeats.request_number
