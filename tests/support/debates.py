"""Builders of debates, in each form that the readers take."""

import sqlite3
from contextlib import closing
from json import dumps


class Make:
    JUDGES = ("JUDGE_L", "JUDGE_E", "JUDGE_R")
    CRITERIA = ("logic", "evidence", "cross_examination", "rebuttal", "closing")
    STAGES = ("opening", "cross_examination", "rebuttal", "closing")
    HEADER = "debate_id,judge_id,side,criterion,score"

    def ballot(self, judge, a=8, n=7, criteria=CRITERIA, **fields):
        """A single number stands for the same score on every criterion."""
        scores = {
            side: dict(zip(criteria, marks if isinstance(marks, list) else [marks] * 9, strict=False))
            for side, marks in (("A", a), ("N", n))
        }
        return {"judge_id": judge, "scores": scores, **fields}

    def debate(self, debate_id="d", **fields):
        return {"debate_id": debate_id, "ballots": [self.ballot(judge) for judge in self.JUDGES], **fields}

    def own(self, debate_id, *pairs, **fields):
        """One criterion from 0 to 10, and one judge for each pair of scores."""
        ballots = [self.ballot(f"judge {n}", *pair, ["style"]) for n, pair in enumerate(pairs)]
        rubric = {"criteria": ["style"], "min": 0, "max": 10}
        return self.debate(debate_id, rubric=rubric, ballots=ballots, **fields)

    def turns(self, stages=STAGES):
        return [{"stage": stage, "side": side, "text": "発言"} for stage in stages for side in "AN"]

    def sheet(self, debate):
        rows = [
            f"{debate['debate_id']},{ballot['judge_id']},{side},{criterion},{score}"
            for ballot in debate["ballots"]
            for side, scores in ballot["scores"].items()
            for criterion, score in scores.items()
        ]
        return "\n".join([self.HEADER, *rows]) + "\n"

    def message(self, sender, kind, to="MODERATOR", **payload):
        return {
            "turn_id": 1,
            "sender_id": sender,
            "recipient_id": to,
            "message_type": kind,
            "payload": payload,
        }

    def judgement(self, text=None, stored=None, judge="JUDGE_L"):
        scores = stored and dict(zip(("debater_a", "debater_n"), stored, strict=True))
        return self.message(judge, "SUBMIT_JUDGEMENT", reasoning=text, scores=scores)

    def transcript(self, *messages):
        return "\n".join(map(dumps, messages))

    def database(self, *messages):
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute("create table messages (id integer primary key, message_body text)")
            database.executemany("insert into messages values (null, ?)", [(dumps(m),) for m in messages])
            database.commit()
            return database.serialize()
