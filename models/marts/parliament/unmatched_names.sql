with utterances as (
    select * from {{ ref('utterances') }}
),

speakers as (
    select * from {{ ref('int_parliament__speakers') }}
    where unmatched_reason is not null
)

select
    utterances.session,
    coalesce(utterances.speaker, utterances.speaker_label) as speaker,
    utterances.speaker_faction as faction,
    speakers.unmatched_reason as reason,
    count(*) as utterance_count,
    min(utterances.utterance_id) as first_utterance_id
from speakers
inner join utterances on speakers.utterance_id = utterances.utterance_id
group by all
