-- An empty table passes every test of its rows. These have no row count of their own to meet.
{{ empty_despite_input([
    (ref('members'), source('parliament', 'seats')),
    (ref('labels'), source('parliament', 'labels')),
    (ref('bills'), source('legislation', 'bills')),
    (ref('indicator_observations'), source('macro', 'observations')),
    (ref('responder_scores'), ref('answers')),
    (ref('member_scores'), ref('venue_scores'))
]) }}
