-- An empty table passes every test of its rows. These have no row count of their own to meet.
{{ empty_despite_input([
    (ref('judges'), ref('ballots') ~ ' where not is_consensus'),
    (ref('speaker_standings'), ref('debate_speeches') ~ ' where speaker is not null'),
    (ref('standings'), ref('debates') ~ ' where participant_a is not null')
]) }}
