{#- What can become of a request. The first three meet it. -#}
{% macro all_outcomes() %}
    {{ return(['committed', 'answered', 'rejected', 'deferred', 'refused', 'deflected']) }}
{% endmacro %}

{#- Whether an outcome meets its request. -#}
{% macro is_met(outcome) -%}
    ({{ outcome }} in ('{{ all_outcomes()[:3] | join("', '") }}'))
{%- endmacro %}

{#-
    Steps of a WITH clause. The last, `intervals`, has a row for each value of `keys` and each `measure` of
    `measures`: an outcome, or `met`. The rows of `source` have the keys, meeting_id, outcome and is_met.

    Each share has Wilson's interval. Requests of one meeting are alike, so the interval takes the number of
    requests divided by the design effect: the variance between meetings, over that of independent requests.
-#}
{% macro outcome_intervals(source, keys, measures) -%}
    by_meeting as (
        select
            {{ keys }},
            measure,
            count(*) as size,
            count(*) filter (outcome = measure or (measure = 'met' and is_met)) as hits
        from {{ source }}, unnest({{ measures }}) as measures (measure)
        group by {{ keys }}, measure, meeting_id
    ),

    shares as (
        select
            {{ keys }},
            measure,
            count(*) as meeting_count,
            sum(size) as request_count,
            sum(hits) as hit_count,
            hit_count / request_count as share,
            -- Σ (hits − share × size)², from sums of whole numbers, which are exact in any order.
            (sum(hits * hits) - 2 * share * sum(hits * size) + share * share * sum(size * size))
            * meeting_count / nullif(meeting_count - 1, 0) as spread,
            request_count
            / greatest(1, spread / nullif(request_count * share * (1 - share), 0)) as effective_count
        from by_meeting
        group by {{ keys }}, measure
    ),

    doubted as (
        select
            *,
            pow({{ parameter('uncertainty', 'share_interval_z') }}, 2) / effective_count as doubt
        from shares
    ),

    intervals as (
        select
            *,
            (share + doubt / 2) / (1 + doubt) as centre,
            sqrt(doubt * share * (1 - share) + doubt * doubt / 4) / (1 + doubt) as half_width,
            greatest(least(round(centre - half_width, 12), share), 0) as lower,
            least(greatest(round(centre + half_width, 12), share), 1) as upper
        from doubted
    )
{%- endmacro %}
