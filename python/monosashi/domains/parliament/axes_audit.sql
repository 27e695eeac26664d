-- An axis and its anchors stand in two files of parameters/, so neither file's reader can tell that they fit.
with anchors as (
    select
        row_key as anchor,
        cells ->> 'axis' as axis,
        cells ->> 'pole' as pole
    from parameters_in_force
    where seed = 'axis_anchors'
),

axes as (
    select row_key as axis
    from parameters_in_force
    where seed = 'policy_axes'
),

empty_poles as (
    select
        axes.axis,
        poles.pole
    from axes
    cross join (values ('positive'), ('negative')) as poles (pole)
    anti join anchors on axes.axis = anchors.axis and poles.pole = anchors.pole
),

given as (
    select
        record_id,
        seed,
        cells ->> 'axis' as axis
    from raw.parameter_overrides
    where seed in ('policy_axes', 'axis_anchors')
)

select
    given.record_id,
    'axis' as field,
    given.axis as value,
    'has no ' || empty_poles.pole || ' anchor; add some to parameters/axis_anchors.csv' as cause
from given
inner join empty_poles on given.axis = empty_poles.axis
union all
select
    given.record_id,
    'axis' as field,
    given.axis as value,
    'no such axis; correct the name, or add it to parameters/policy_axes.csv' as cause
from given
anti join axes on given.axis = axes.axis
