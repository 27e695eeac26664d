"""The published tables that an older release lacks in whole or in part. What it lacks reads as null."""

from monosashi.display.site.tables import Tables
from monosashi.domains.parliament.present.assemblies import with_assembly
from monosashi.release.tables import has_table, with_newer_columns

# Each table's columns that the pages read and the first release did not have, by type.
_NEWER = {
    "answers": {"varchar": "ministry"},
    "axis_positions": {
        "varchar": "assembly axis verdict",
        "integer": "session member_count utterance_count previous_session",
        "double": "position lower upper delta_position",
        "date": "last_spoken_on",
    },
    "bill_credits": {"varchar": "motion_id"},
    "commitments": {
        "varchar": "commitment_id question_id answer_id sentence amount deadline earlier_url",
        "integer": "request_number",
        "double": "amount_yen probability",
        "date": "due_on earlier_spoken_on",
        "boolean": "is_restated",
    },
    "factions": {"varchar": "house faction full_name party"},
    "indicator_observations": {"double": "yearly_rate"},
    "member_scores": {"varchar": "district", "boolean": "is_government"},
    "member_term_scores": {
        "varchar": "house member_id score band side_band committee_band no_band_reason",
        "integer": "peer_count side_peer_count",
        "double": "value lower upper median side_median",
        "date": "term_start_on",
        "boolean": "is_government",
    },
    "motions": {"varchar": "motion_id"},
    "outcome_shares": {
        "varchar": "assembly kind house name outcome",
        "integer": "session outcome_count request_count meeting_count",
        "double": "share lower upper",
    },
    "precedents": {"integer": "request_number"},
    "request_subjects": {"varchar": "question_id subject", "integer": "request_number", "double": "weight"},
    "requests": {
        "varchar": "outcome deciding_answer_id deciding_sentence",
        "double": "met_probability",
        "boolean": "is_outcome_labelled",
    },
    "responder_scores": {"varchar": "ministry"},
    "responses": {"varchar": "question_id answer_id outcome sentence", "integer": "request_number"},
    "side_gaps": {"varchar": "house score", "date": "term_start_on", "double": "ratio difference_lower"},
    "subjects": {"varchar": "assembly subject", "varchar[]": "spellings"},
    "term_reliability": {"varchar": "house score", "date": "term_start_on", "double": "reliability"},
    "utterances": {},
}
_WITH_ASSEMBLY = ("answers", "member_scores", "responder_scores", "utterances")


def define(tables: Tables) -> None:
    """Makes a view `all_NAME` of each."""
    for name, by_type in _NEWER.items():
        table = f"parliament.{name}"
        columns = {column: sql_type for sql_type, names in by_type.items() for column in names.split()}
        source = table if has_table(tables.connection, table) else "(select 1 as absent where false)"
        if columns:
            source = with_newer_columns(source, **columns)
        if name in _WITH_ASSEMBLY:
            source = with_assembly(source)
        tables.connection.execute(f"create or replace temporary view all_{name} as from {source}")
