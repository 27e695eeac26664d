import math
import shutil

import duckdb
import numpy as np
import pytest
from support import Database, needs_real_data, run_dbt, write_files

from monosashi.build import pipeline
from monosashi.core.paths import PROJECT, OutputFolder
from monosashi.core.settings import Settings
from monosashi.domains.parliament.compute.axes import Axis
from monosashi.errors import MonosashiError
from monosashi.text.similarity.sentence_cosines import Sentence


def sentence(*vector, word="語"):
    return Sentence([word], np.array(vector, np.int8).tobytes())


def test_a_position_is_the_projection_with_the_poles_means_at_one():
    # The means are (0.5, 0.5, 0) and (0, 0, 1), so P = ((x + y) / 2 − z + 0.25) / 0.75.
    axis = Axis("a", [sentence(9, 0, 0), sentence(0, 9, 0)], [sentence(0, 0, 9)], word_share=0)
    placed = axis.place([sentence(0, 5, 0), sentence(0, 0, 7), sentence(3, 0, 4), sentence(1, 1, 0)])
    assert placed.positions == pytest.approx([1, -1, -1 / 3, (math.sqrt(0.5) + 0.25) / 0.75])
    assert placed.nearest.tolist() == [1, 2, 2, 0]


def test_words_part_poles_that_the_encoder_blurs():
    poles = [sentence(1, 1, word="防衛費")], [sentence(1, 1, word="軍事費")]
    placed = Axis("a", *poles, word_share=0.5).place([sentence(1, 0, word="軍事費"), sentence(1, 0)])
    assert placed.positions == pytest.approx([-1, 0])
    with pytest.raises(MonosashiError, match="axis a cannot be told apart"):
        Axis("a", *poles, word_share=0)


def test_the_examples_follow_rising_prices(examples):
    # The index grew by 0.46 % in 2039 and 3.04 % in 2040; 2041 is a forecast.
    ((member, session, *periods, delta_position, delta_indicator),) = examples.rows(
        """select member_id, session, previous_period, period, delta_position, delta_indicator
        from parliament.axis_shifts where adaptation is not null"""
    )
    assert (member, session, periods) == ("衆-見本花子", 901, ["2039", "2040"])
    assert delta_position > 0.2
    assert delta_indicator == pytest.approx((3.036 - 0.462) / 1.699, abs=0.002)


def test_a_user_adds_an_axis_with_an_indicator_of_their_own(examples_out, tmp_path):
    files = {
        "parameters/policy_axes.csv": "axis,indicator,is_index_level,is_in_p4,topic_pattern\n"
        "cost's,Yen,false,true,物価|インフレ\ninflation,,,false,\n",
        "parameters/axis_anchors.csv": "anchor,axis,pole,text\n"
        "up,cost's,positive,物価高対策の給付金を拡充すべきです。\n"
        "down,cost's,negative,物価対策の給付金は縮小してよいと考えます。\n",
        # The yearly changes up to 2039 are 1, 2 and 3, with a deviation of 1.
        "parliament/macro/yen.csv": "indicator,period,value\n"
        "yen,2036,100\nyen,2037,101\nyen,2038,103\nyen,2039,106\nyen,2040,108\n",
    }
    out = shutil.copytree(examples_out, tmp_path / "out", symlinks=True)
    pipeline.load([PROJECT / "examples", write_files(tmp_path / "own", files)], out, Settings(), say=print)
    selection = "policy_axes axis_anchors indicator_observations axis_sentences axis_shifts"
    run_dbt(
        out, "build", "--select", selection, "intermediate.parliament.axes", "--resource-type", "seed model"
    )
    work = Database(duckdb.connect(OutputFolder(out).work_database, read_only=True))
    assert work.column(
        "select position from parliament.axis_sentences where sentence = nearest_anchor and axis = ? order by 1",
        "cost's",
    ) == pytest.approx([-1, 1])
    ((delta_position, p4),) = work.rows(
        """select delta_position, raw_value from parliament.axis_shifts
        join intermediate.int_parliament__p4_components using (member_id, session) where axis = ?""",
        "cost's",
    )
    assert p4 == pytest.approx(2 * delta_position)
    assert p4 > 0


@needs_real_data
def test_every_real_position_adds_up_from_sentences_with_a_url(real):
    assert real.rows(
        """select count(*) > 400, count(*) filter (abs(position - mean) < 1e-9 and is_linked) = count(*)
        from parliament.axis_shifts left join (
            select member_id, session, axis, avg(own) as mean, bool_and(is_linked) as is_linked
            from (
                select member_id, session, axis, utterance_id, avg(position) as own,
                    bool_and(url is not null and contains(text, sentence)) as is_linked
                from parliament.axis_sentences
                join (select utterance_id, text from parliament.utterances) using (utterance_id) group by all
            ) group by all
        ) using (member_id, session, axis)"""
    ) == [(True, True)]


@needs_real_data
def test_known_opponents_stand_apart_on_real_minutes(real):
    def mean(axis, faction):
        return real.value(
            """select avg(position) from parliament.axis_sentences join parliament.utterances
            using (utterance_id) where axis = ? and speaker_faction like ?""",
            axis,
            f"{faction}%",
        )

    assert mean("defence", "自由民主党") > mean("defence", "日本共産党") + 0.3
    assert mean("public_debt", "立憲民主") > mean("public_debt", "れいわ") + 0.1
