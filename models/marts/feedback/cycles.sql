-- Agreement between the AI and the analyst in each cycle, with four signals that the loop has converged. One
-- row per cycle.
{% set signals = {
    'low_volume': "feedback_volume in ('low', 'none') and is_heard",
    'small_deviation': "mean_abs_deviation <= " ~ parameter('feedback', 'converged_deviation'),
    'no_candidate': "candidate_count = 0 and is_heard",
    'aligned': "is_aligned",
} %}

with agreement as (
    select * from {{ ref('int_feedback__agreement') }}
    where ticker is null
),

sheets as (
    select
        cycle,
        list(ticker order by ticker) as tickers,
        arg_max(kb_version, {{ version_order('kb_version') }}) as kb_version,
        max(rated_on) as rated_on,
        bool_and(is_aligned) as is_aligned
    from {{ ref('sheets') }}
    group by cycle
),

new_candidates as (
    select
        cycle,
        count(*) as candidate_count
    from {{ ref('kb_candidate_history') }}
    where is_new
    group by cycle
),

-- Few comments count as a signal only if the analyst filled in the sheet at all, and no column of remarks
-- went unread.
unheard as (
    select cycle from {{ ref('int_feedback__sheet_findings') }}
    where kind = 'comments_unread'
    union
    select cycle from agreement
    where rated_count = 0 and comment_count = 0
),

figures as (
    select
        sheets.cycle,
        sheets.tickers,
        sheets.kb_version,
        sheets.rated_on,
        agreement.claim_count,
        agreement.rated_count,
        agreement.unrated_count,
        agreement.mean_abs_deviation,
        agreement.bias,
        agreement.significant_count,
        agreement.weighted_kappa,
        agreement.correlation,
        agreement.comment_count,
        agreement.comment_rate,
        agreement.feedback_volume,
        coalesce(new_candidates.candidate_count, 0) as candidate_count,
        sheets.is_aligned,
        unheard.cycle is null as is_heard
    from sheets
    inner join agreement on sheets.cycle = agreement.cycle
    left join new_candidates on sheets.cycle = new_candidates.cycle
    left join unheard on sheets.cycle = unheard.cycle
),

-- A signal needs consecutive cycle numbers, because a missing cycle is no evidence of anything.
signals as (
    select
        {% for name, condition in signals.items() %}
            {{ feedback_limit(name ~ '_cycle_count') }} = (
                select count(*)
                from (
                    select cycle from figures
                    where {{ condition }}
                ) as met
                where present.cycle - met.cycle between 0 and {{ feedback_limit(name ~ '_cycle_count') }} - 1
            ) as is_{{ name }}_signal,
        {% endfor %}
        present.cycle
    from figures as present
)

select
    figures.* exclude (is_heard),  -- noqa: RF02
    signals.is_low_volume_signal,
    signals.is_small_deviation_signal,
    signals.is_no_candidate_signal,
    signals.is_aligned_signal,
    cast(list_sum([
        signals.is_low_volume_signal,
        signals.is_small_deviation_signal,
        signals.is_no_candidate_signal,
        signals.is_aligned_signal
    ]) as integer) as signals_met
from figures
inner join signals on figures.cycle = signals.cycle
