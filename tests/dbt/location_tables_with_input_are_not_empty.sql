-- An empty table passes every test of its rows. These have no row count of their own to meet.
{{ empty_despite_input([
    (ref('location_sources'), source('location', 'location_sources')),
    (ref('location_statements'), source('location', 'location_statements')),
    (ref('location_baselines'), source('location', 'location_baselines'))
]) }}
