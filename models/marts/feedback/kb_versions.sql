-- The versions of the knowledge base, with how close the AI came to the analyst under each. One row per
-- version.
with history as (
    select * from {{ source('feedback', 'feedback_kb_versions') }}
),

reruns as (
    select
        kb_version,
        count(*) as claim_count,
        round(avg(abs({{ deviation('ai_confidence', 'y_confidence') }})), 9) as mean_abs_deviation,
        count(*) filter (
            where abs({{ deviation('ai_confidence', 'y_confidence') }}) > {{ feedback_limit('large_gap') }}
        ) as large_gap_count
    from {{ source('feedback', 'feedback_reruns') }}
    where y_confidence is not null
    group by kb_version
),

feedback as (
    select
        kb_version,
        round(avg(abs(deviation)), 9) as mean_abs_deviation
    from {{ ref('evaluations') }}
    where kb_version is not null
    group by kb_version
),

versions as (
    select version as kb_version from history
    union
    select kb_version from {{ source('feedback', 'feedback_reruns') }}
    union
    select kb_version from feedback
),

ordered as (
    select
        kb_version,
        {{ version_order('kb_version') }} as parts,
        row_number() over (order by {{ version_order('kb_version') }}) as position
    from versions
),

baseline as (
    select lower(value) as value from {{ ref('feedback_settings') }}
    where name = 'baseline_version'
)

select
    ordered.kb_version,
    ordered.position,
    case
        when baseline.value = 'lowest' then ordered.position = 1
        else ordered.parts = {{ version_order('baseline.value') }}
    end as is_baseline,
    history.is_current,
    history.rolled_back as is_rolled_back,
    history.date as released_on,
    history.description,
    history.kb1_rules as kb1_rule_count,
    history.kb2_patterns as kb2_pattern_count,
    history.kb3_fewshots as kb3_fewshot_count,
    history.source,
    coalesce(reruns.claim_count, 0) as rerun_claim_count,
    reruns.mean_abs_deviation,
    reruns.large_gap_count,
    feedback.mean_abs_deviation as feedback_mean_abs_deviation
from ordered
cross join baseline
left join history on ordered.kb_version = history.version
left join reruns on ordered.kb_version = reruns.kb_version
left join feedback on ordered.kb_version = feedback.kb_version
