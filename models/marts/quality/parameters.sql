-- Every weight, threshold and pattern that the build used, with the user's overrides. One row per seed row.
with defaults as (
    select * from {{ source('landing', 'parameter_defaults') }}
),

overrides as (
    select * from {{ source('landing', 'parameter_overrides') }}
),

in_force as (
    select
        coalesce(overrides.seed, defaults.seed) as seed,
        coalesce(overrides.row_key, defaults.row_key) as row_key,
        coalesce(overrides.value, defaults.value) as value,
        defaults.value as default_value,
        overrides.path,
        coalesce(overrides.cells, defaults.cells) as cells
    from defaults
    full join overrides on defaults.seed = overrides.seed and defaults.row_key = overrides.row_key
)

select
    seed || '.' || row_key as name,
    value,
    default_value,
    path is not null as is_overridden,
    seed,
    path,
    json_extract_string(cells, 'description') as description
from in_force
