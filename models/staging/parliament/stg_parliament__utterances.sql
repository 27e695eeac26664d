{{ config(materialized='by_meeting', meta={'sliced_by': 'meeting_id'}) }}

-- Speeches, written questions and written answers in one shape, with what the speaker's title says of them.
-- One row per utterance.
-- depends_on: {{ ref('stg_parliament__meetings') }}
with speeches as (
    select * from {{ source('parliament', 'speeches') }}
),

written as (
    select * from {{ source('parliament', 'written_questions') }}
),

placed as (
    select
        *,
        diet_session is not null as is_diet,
        -- Some assemblies' records have the label in the speaker's field.
        coalesce(speaker_label, if(is_diet, null, speaker), '') as printed,
        -- 国務大臣（山田太郎君） has its title first, 山田（太）委員 has it last, and （山田太郎市長） inside.
        regexp_replace(printed, '（[^）]*）', '', 'g') as outside,
        regexp_extract(printed, '（([^）]*)）', 1) as inside,
        case
            when is_diet then outside
            when speaker_position is not null then speaker_position
            when inside != '' and (outside = '' or ends_with(outside, '君')) then inside
            else outside
        end as title
    from speeches
),

titled as (
    select
        * exclude (printed, outside, inside, speaker_mark, diet_session),
        meeting_name = '本会議'
        or not (is_diet or regexp_matches(meeting_name, {{ cue('committee_name') }})) as is_plenary,
        if(is_diet, {{ diet_speaker() }}, {{ assembly_speaker() }}) as titled_as
    from placed
),

-- A written question or answer may come from two inputs. For each separately, the house's own page wins over
-- a plain record.
questions as (
    select * from written
    where question is not null
    qualify row_number() over (partition by document_id order by is_page desc) = 1
),

answers as (
    select * from written
    where answer is not null
    qualify row_number() over (partition by document_id order by is_page desc) = 1
),

utterances as (
    select
        * exclude (record_id, speech_id),
        speech_id as utterance_id,
        'oral' as modality
    from titled
    union all by name
    select
        'question-' || document_id as utterance_id,
        'written' as modality,
        document_id as meeting_id,
        1 as speech_order,
        session,
        house,
        title as meeting_name,
        submitted_on as spoken_on,
        -- A joint question (見本花子君外三名) is credited to its lead submitter.
        regexp_replace(submitter, '君?\s*(外[0-9０-９一二三四五六七八九十]+名)?$', '') as speaker,
        question as body,
        question_url as url,
        path,
        place
    from questions
    union all by name
    select
        'answer-' || document_id as utterance_id,
        'written' as modality,
        document_id as meeting_id,
        2 as speech_order,
        session,
        house,
        title as meeting_name,
        answered_on as spoken_on,
        '内閣' as speaker,
        answer as body,
        answer_is_excerpt as is_excerpt,
        answer_url as url,
        path,
        place
    from answers
)

select
    * replace (
        coalesce(is_excerpt, false) as is_excerpt,
        coalesce(is_diet, true) as is_diet,
        coalesce(is_plenary, false) as is_plenary
    ),
    md5(body) as text_hash,
    replace(replace(body, ' ', ''), chr(10), '') as text
from utterances
