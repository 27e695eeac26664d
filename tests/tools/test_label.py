"""`monosashi label` against a stand-in server on loopback."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock
from support import landed, write_files

from monosashi.domains.parliament.readers.labels import CHOICES
from monosashi.ingest.seeds import seeds
from monosashi.tools.labelling import files
from monosashi.tools.labelling.tasks import TASKS, TaskName

POSTS = """post_id,topic,author_id,posted_at,text,stance
p1,税,writer1,2025-04-01,増税に賛成,
p2,税,writer2,2025-04-01,今日は晴れ,
p3,税,writer3,2025-04-01,自分で付けた,oppose
p4,税,writer4,2025-04-01,人が付けた,
"""
CLAIMS = [{"claim_id": f"00{n}", "claim_text": f"主張{n}", "claim_type": "opinion"} for n in range(5)]
HEADER = "item_id,task,label,labelled_by\n"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**request, "path": self.path, "key": self.headers["Authorization"]})
        first, last = (request["messages"][place]["content"] for place in (0, -1))
        answer = self.server.refusal(request) or self.server.answer(first, last)
        is_cut = request.get("max_tokens", request.get("max_completion_tokens", 1e9)) < self.server.reasoning
        message = {"content": "" if is_cut else answer, "reasoning_content": "Perhaps an evaluation."}
        completion = json.dumps(
            {"choices": [{"message": message, "finish_reason": "length" if is_cut else "stop"}]}
        )
        status, body = answer if isinstance(answer, tuple) else (200, completion)
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def sensible(instructions, text):
    if "neutral" in instructions:
        return "Support." if text.endswith("賛成") else "neutral"
    return "amend" if "amend" in instructions else "inference"


def hosted_reasoner(request):
    """Names one fault at a time."""
    if "max_tokens" in request:
        return 400, "'max_tokens' is unsupported here; use 'max_completion_tokens'."
    return (400, "'temperature' can only be 1.") if request.get("temperature", 1) != 1 else None


def short_context(request):
    return (400, "The context holds 4096 tokens.") if request.get("max_tokens", 0) > 4000 else None


def no_system_role(request):
    return (422, "System role not supported") if request["messages"][0]["role"] == "system" else None


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("MONOSASHI_API_KEY", raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.answer = [], sensible
        server.refusal, server.reasoning = lambda request: None, 2000
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def data(tmp_path):
    return write_files(
        tmp_path / "data",
        {
            "claims/case.json": {"id": 'a,"b"', "claims": CLAIMS},
            "parliament/social/posts.csv": POSTS,
            "parliament/social/anchors.csv": "topic,stance,text\n税,support,増税は必要だ\n",
            "parliament/labels/own.csv": f"{HEADER}p4,stance,oppose,a person",
        },
    )


@pytest.fixture
def label(cli, server, data, tmp_path):
    fixed = ("label", data, "--endpoint", server.url, "--model", "m", "--out", tmp_path / "none")
    return lambda *options, status=0: cli(*fixed, *options, status=status)


def claim_labels(data):
    return landed(data).rows("select case_id, claim_id, label, labelled_by from raw.claims_labels order by 2")


def asked(server):
    return [request["messages"][1]["content"] for request in server.requests]


def test_the_prompts_offer_the_labels_that_the_readers_take():
    assert {name: set(task.definitions) for name, task in TASKS.items()} == {
        "context_class": set(CHOICES["context_class"]),
        "outcome": set(CHOICES["outcome"]),
        "stance": set(CHOICES["stance"]),
        "claim_type": set(seeds()["claims_claim_types"].rows),
    }


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (" **Verifiable fact**.\n", "verifiable_fact"),
        ("<think>opinion?</think>\n「ｉｎｆｅｒｅｎｃｅ」", "inference"),
        ("opinion?</think>inference", "inference"),
        ("<thought>opinion?</thought>inference", "inference"),
        ("<reasoning>opinion?</reasoning>inference", "inference"),
        ("[THINK]opinion?[/THINK]inference", "inference"),
        ("<|channel|>analysis<|message|>opinion?<|end|><|channel|>final<|message|>inference", "inference"),
        ("not an opinion", None),
        ("opinion, inference", None),
        ("<think>opinion", None),
        ("support", None),
        ("", None),
    ],
)
def test_only_a_bare_label_is_an_answer(answer, expected):
    assert TASKS[TaskName.CLAIM_TYPE].label_of(answer) == expected


def test_labels_are_read_by_a_build_and_nobody_elses_is_touched(label, server, data, monkeypatch):
    monkeypatch.setattr(files, "_ROWS_PER_FILE", 2)
    assert "context_class: skipped" in label()
    raw = landed(data)
    assert raw.rows("select * from raw.rejects") == []
    assert raw.rows("select item_id, label, labelled_by from raw.parliament_labels order by 1") == [
        ("p4", "oppose", "a person"),
        ("税/p1", "support", "model:m"),
        ("税/p2", "neutral", "model:m"),
    ]
    assert claim_labels(data) == [('a,"b"', f"00{n}", "inference", "model:m") for n in range(5)]
    assert "Topic: 税\nExamples of support: 増税は必要だ\nPost: 今日は晴れ" in asked(server)
    assert "writer" not in json.dumps(server.requests)
    label("--model", "another")
    assert [(request["path"], request["key"]) for request in server.requests] == [
        ("/v1/chat/completions", None)
    ] * 7


def test_an_outcome_is_asked_for_with_the_request_and_its_whole_answer(
    label, server, data, examples, examples_out
):
    ids = examples.column(
        "select question_id || '/' || request_number from parliament.requests where is_met is not null"
    )
    single = examples.value(
        "select min(question_id) from parliament.exchanges where request_count = 1 and coverage = 1"
    )
    write_files(data, {"parliament/labels/new.csv": f"{HEADER}{single},outcome,refused,a person"})
    server.answer = lambda instructions, text: "deferred"
    label("--task", "outcome", "--out", examples_out)
    labels = dict(
        landed(data).rows("select item_id, label from raw.parliament_labels where task = 'outcome'")
    )
    assert labels == dict.fromkeys(set(ids) - {f"{single}/1"}, "deferred") | {single: "refused"}
    request, sentence = examples.rows(
        "select request, deciding_sentence from parliament.requests where outcome = 'refused'"
    )[0]
    texts = [sent["messages"][-1]["content"] for sent in server.requests]
    assert any(text.startswith(f"Request: {request}\nAnswer: ") and sentence in text for text in texts)


def test_questions_come_from_the_release(label, data, examples, examples_out):
    open_ids = examples.column("select question_id from parliament.exchanges where not is_class_labelled")
    write_files(data, {"parliament/labels/new.csv": f"{HEADER}{open_ids[0]},context_class,urgent,a person"})
    label("--task", "context_class", "--out", examples_out)
    labels = "select item_id, label from raw.parliament_labels where task = 'context_class'"
    assert dict(landed(data).rows(labels)) == dict.fromkeys(open_ids, "amend") | {open_ids[0]: "urgent"}


def test_a_persons_later_label_wins_but_two_peoples_conflict(land_files):
    rows = ["q,context_class,urgent,A", "q,context_class,amend,model:m"]
    rows += ["r,context_class,urgent,A", "r,context_class,other,B"]
    raw = land_files({"parliament/labels/a.csv": HEADER + "\n".join(rows)})
    assert raw.rows("select item_id, label from raw.parliament_labels") == [("q", "urgent")]
    assert raw.value("select count(*) from raw.rejects") == 2


def test_a_killed_run_resumes(label, server, data):
    def kill_at_the_third(*_):
        if len(server.requests) == 3:
            child.kill()
        return "opinion"

    server.answer = kill_at_the_third
    options = [data, "--endpoint", server.url, "--model", "m", "--task", "claim_type"]
    child = subprocess.Popen([sys.executable, "-m", "monosashi", "label", *options])
    assert child.wait() < 0
    assert len(claim_labels(data)) == 2
    label("--task", "claim_type")
    assert (len(claim_labels(data)), len(server.requests)) == (5, 6)


@pytest.mark.parametrize("answer", ["banana", None, (400, "too long")], ids=str)
def test_a_refused_answer_is_not_written_and_its_item_goes_last(label, server, data, answer):
    server.answer = lambda *_: answer
    assert "0 labelled, 2 refused, 5 left" in label("--task", "claim_type", "--limit", 2, status=1)
    assert claim_labels(data) == []
    server.answer = sensible
    label("--task", "claim_type")
    assert asked(server)[-2:] == asked(server)[:2]
    assert len(claim_labels(data)) == 5


def test_a_model_that_never_answers_is_not_asked_for_ever(label, server, data):
    write_files(data, {"claims/more.jsonl": [{"id": f"c{n}", "claims": CLAIMS} for n in range(9)]})
    server.answer = lambda *_: "banana"
    assert "stopped after 20" in label("--task", "claim_type", status=1)
    assert len(server.requests) == 20


def test_a_busy_server_is_asked_again(label, server, data):
    server.answer = lambda *_: (429, "busy") if len(server.requests) == 1 else "opinion"
    label("--task", "claim_type")
    assert len(claim_labels(data)) == 5


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, "bad key sk-secret"), "Put a valid key in MONOSASHI_API_KEY"),
        ((307, ""), "Redirects are not followed"),
        ((503, "down"), "HTTP 503"),
        ((200, "<html>"), "no chat completion"),
    ],
)
def test_a_failing_server_ends_the_run_and_the_key_stays_secret(label, server, monkeypatch, reply, message):
    monkeypatch.setenv("MONOSASHI_API_KEY", "sk-secret")
    server.answer = lambda *_: reply
    output = label("--retries", 0, status=3)
    assert message in output
    assert "sk-secret" not in output
    assert [request["key"] for request in server.requests] == ["Bearer sk-secret"]


def test_options_reach_the_request(label, server):
    label("--task", "stance", "--options", '{"max_tokens": null, "seed": 1}')
    assert (server.requests[0]["seed"], "max_tokens" in server.requests[0]) == (1, False)


@pytest.mark.parametrize(
    ("refusal", "refused_count", "kept"),
    [
        (lambda request: None, 0, {"temperature", "max_tokens"}),
        (hosted_reasoner, 2, set()),
        (short_context, 1, {"temperature"}),
        (no_system_role, 1, {"temperature", "max_tokens"}),
    ],
)
def test_a_default_that_the_server_refuses_is_left_out(label, server, data, refusal, refused_count, kept):
    server.refusal = refusal
    assert "5 labelled" in label("--task", "claim_type")
    assert {row[2] for row in claim_labels(data)} == {"inference"}
    assert len(server.requests) == 5 + refused_count
    assert server.requests[-1].keys() & {"temperature", "max_tokens"} == kept


def test_one_text_that_is_too_long_changes_no_other_request(label, server):
    server.answer = lambda _, text: (400, "Too many tokens.") if text == asked(server)[0] else "opinion"
    assert "4 labelled" in label("--task", "claim_type", status=1)
    assert "max_tokens" in server.requests[-1]


def test_the_users_own_options_are_never_left_out(label, server):
    server.refusal = hosted_reasoner
    assert "can only be 1" in label("--task", "stance", "--options", '{"temperature": 0}', status=1)
    server.requests.clear()
    assert "limit of tokens" in label(
        "--task", "stance", "--options", '{"max_completion_tokens": 9}', status=1
    )
    assert not any("max_tokens" in request for request in server.requests)


def test_an_answer_may_come_in_parts(label, server, data):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "opinion"}]}
    server.answer = lambda *_: [thinking, {"type": "text", "text": "evaluation"}]
    label("--task", "claim_type")
    assert {row[2] for row in claim_labels(data)} == {"evaluation"}


def test_nothing_is_sent_when_the_run_cannot_be_right(cli, label, server, data):
    assert "--endpoint" in cli("label", data, "--model", "m", status=2)
    assert "not an address" in label("--endpoint", server.url.removeprefix("http://"), status=2)
    assert "hunter2" not in label("--endpoint", server.url.replace("//", "//me:hunter2@"), status=2)
    assert "JSON object" in label("--options", "[1]", status=2)
    assert "holds no release" in label("--task", "context_class", status=2)
    with FileLock(data / ".label.lock"):
        assert "Another" in label(status=3)
    write_files(data, {"claims/labels/own.csv": "case_id,claim_id,label,labelled_by\na,b,fable,me\n"})
    assert "claims/labels/own.csv, line 2" in label(status=1)
    assert server.requests == []
