-- An empty table passes every test of its rows. These have no row count of their own to meet.
{{ empty_despite_input([
    (ref('ratings'), source('feedback', 'feedback_evaluations')),
    (ref('sheets'), ref('evaluations'))
]) }}
