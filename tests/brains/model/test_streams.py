"""Every shape in which servers are known to send a reply."""

import json

import pytest

from tests.scripted_server import BREAK, DONE, Reply, call_delta, calls, delta, says, usage

QUESTION, TRUE = "What is Undertow?", "Undertow is a sound walk through a flooded quarry."
SEARCH, SHOW = "search_portfolio", "show_on_screen"
FIND, OPEN = '{"query": "quarry"}', '{"panel": "item", "ids": ["projects/undertow"]}'
END = [delta("tool_calls"), DONE]


def whole(call_id, name, arguments, **fields):
    return delta(tool_calls=[{"id": call_id, "function": {"name": name, "arguments": arguments}, **fields}])


TWO_CALLS = {
    "interleaved": [
        call_delta(0, "a", SEARCH, ""), call_delta(1, "b", SHOW, OPEN[:9]), call_delta(0, arguments=FIND[:5]),
        call_delta(1, arguments=OPEN[9:]), call_delta(0, arguments=FIND[5:]), *END,
    ],
    "no index and an empty id": [whole("", SEARCH, FIND), whole("", SHOW, OPEN), *END],
    "all at index 0": [call_delta(0, "a", SEARCH, FIND), call_delta(0, "b", SHOW, OPEN), *END],
    "all at index 0 with no ids": [call_delta(0, None, SEARCH, FIND), call_delta(0, None, SHOW, OPEN), *END],
    "one id for both": [call_delta(0, "a", SEARCH, FIND), call_delta(1, "a", SHOW, OPEN), *END],
    "one id and one index for both": [call_delta(0, "a", SEARCH, FIND), call_delta(0, "a", SHOW, OPEN), *END],
    "stop on every chunk": [call_delta(0, "a", SEARCH, FIND, "stop"), call_delta(1, "b", SHOW, OPEN, "stop"), DONE],
    "empty names and ids later": [
        call_delta(0, "a", SEARCH, ""), call_delta(0, "", "", FIND), call_delta(1, "b", SHOW, OPEN), *END,
    ],
    "names in pieces": [
        call_delta(0, "a", "search_"), call_delta(0, None, "portfolio", FIND), call_delta(1, "b", SHOW, OPEN), *END,
    ],
    "name and id on every chunk": [
        call_delta(0, "a", SEARCH, FIND[:5]), call_delta(0, "a", SEARCH, FIND[5:]), call_delta(1, "b", SHOW, OPEN),
        *END,
    ],
    "arguments as objects": [
        whole("a", SEARCH, json.loads(FIND), index=None), whole("b", SHOW, json.loads(OPEN), index=None), *END,
    ],
    "chunks with nothing in them": [
        {"choices": []}, {"choices": [{"index": 0}]}, {"choices": None}, b": ping\n\n", b"data: null\n\n",
        call_delta(0, "a", SEARCH, FIND), call_delta(1, "b", SHOW, OPEN), delta("tool_calls"), usage(9), DONE,
    ],
}  # fmt: skip


@pytest.mark.parametrize("shape", TWO_CALLS)
async def test_two_calls_are_both_run_and_answered(visit, shape):
    answer = await visit.ask(QUESTION, Reply(TWO_CALLS[shape]), says(TRUE))
    assert [(step.tool, step.arguments) for step in answer.tools.steps[1:]] == [
        (SEARCH, json.loads(FIND)),
        (SHOW, json.loads(OPEN)),
    ]
    assert answer.text == TRUE


async def test_empty_arguments_are_an_empty_object(visit):
    await visit.ask(QUESTION, calls(("query_portfolio", "")), says(TRUE))
    *_, call, result = visit.server.requests[1]["messages"]
    assert call["tool_calls"][0]["function"]["arguments"] == "{}"
    assert "experience/brindle" in result["content"]


@pytest.mark.parametrize(
    "call",
    [(SEARCH, '{"query": "qua'), (SEARCH, "[1]"), (SEARCH, {"year": "soon"}), (SHOW, {"panel": "item", "ids": ["x"]}),
     ("delete_files", {})],
)  # fmt: skip
async def test_a_wrong_call_goes_back_to_the_model_as_text(visit, call):
    answer = await visit.ask(QUESTION, calls(call), says(TRUE))
    assert visit.server.requests[1]["messages"][-1]["content"].startswith("Error: ")
    assert answer.text == TRUE


@pytest.mark.parametrize(
    "ending", [[delta("length"), DONE], [delta("error"), DONE], [delta("content_filter"), DONE], [], [DONE], [BREAK]]
)
async def test_a_call_in_a_reply_that_was_cut_off_is_never_run(visit, ending):
    answer = await visit.ask(QUESTION, Reply([call_delta(0, "a", SHOW, OPEN), *ending]))
    assert answer.failure and answer.steps == [SEARCH]


@pytest.mark.parametrize(
    "ending",
    [[delta("length"), DONE], [delta(), DONE], [], [BREAK], [b"data: {broken\n\n"], [{"error": {"message": "Busy"}}]],
)
async def test_a_broken_reply_keeps_its_whole_sentences_and_loses_the_rest(visit, ending):
    answer = await visit.ask(QUESTION, Reply([delta(content=f"{TRUE} It plays 48 recordings"), *ending]))
    assert (answer.text, answer.failure) == (TRUE, None)
    assert visit.notice
    assert len(visit.server.requests) == 1


async def test_a_refusal_is_not_spoken(visit):
    answer = await visit.ask(QUESTION, Reply([delta(refusal=TRUE), delta("stop"), DONE]))
    assert answer.failure and not answer.text
    assert "refused" in visit.notice


THOUGHT = "It cost £14,000. "  # true, so only the filter keeps it back


@pytest.mark.parametrize(
    "reply",
    [
        says(delta(reasoning=THOUGHT), TRUE),
        says(delta(reasoning_content=THOUGHT), TRUE),
        says(delta(content=[{"type": "thinking", "text": THOUGHT}]), TRUE),
        says(f"<think>{THOUGHT}{THOUGHT}</think>\n\n{TRUE}"),
        says(f"Okay, the user asks about Undertow. {THOUGHT}That will do.</think>{TRUE}"),
        says(delta(content=f"{THOUGHT}</think>"), TRUE),
        says(f"{TRUE} <think>{THOUGHT}"),
    ],
)
async def test_reasoning_is_never_spoken(visit, reply):
    assert (await visit.ask(QUESTION, reply)).text == TRUE


async def test_a_model_that_thought_with_no_opening_tag_is_then_waited_for(visit):
    await visit.ask(QUESTION, says(f"Hmm.</think>{TRUE}"))
    assert (await visit.ask(QUESTION, says(f"{THOUGHT}{THOUGHT}</think>{TRUE}"))).text == TRUE


CALL_AS_TEXT = f'{{"name": "{SHOW}", "arguments": {{"quote": "Well. {TRUE} "}}}}'


@pytest.mark.parametrize(
    "markup",
    [
        "%s",
        "[%s]",
        "```json\n%s\n```",
        "<tool_call>%s</tool_call>",
        "[TOOL_REQUEST]%s[END_TOOL_REQUEST]",
        "[TOOL_CALLS]%s",
    ],
)
async def test_a_call_printed_as_text_is_never_spoken(visit, markup):
    answer = await visit.ask(QUESTION, says(markup % CALL_AS_TEXT))
    assert answer.failure and not answer.text


async def test_a_signature_goes_back_untouched_and_reasoning_does_not(visit):
    signature = {"google": {"thought_signature": "abc"}}
    first = [delta(reasoning_content="Hm."), call_delta(0, "a", SEARCH, FIND, extra_content=signature)]
    await visit.ask(QUESTION, Reply([*first, call_delta(1, "b", SHOW, OPEN), *END]), says(TRUE))
    sent = visit.server.requests[1]["messages"][-3]
    assert [call.get("extra_content") for call in sent["tool_calls"]] == [signature, None]
    assert set(sent) == {"role", "content", "tool_calls"}


async def test_reasoning_details_go_back_as_whole_blocks_in_order(visit):
    text, secret = {"type": "reasoning.text", "index": 0}, {"type": "reasoning.encrypted", "index": 0, "data": "xyz"}
    pieces = [text | {"text": "Let", "signature": ""}, text | {"text": " me see."}, text | {"signature": "abc"}, secret]
    first = [delta(reasoning_details=[piece]) for piece in pieces]
    await visit.ask(QUESTION, Reply([*first, call_delta(0, "a", SEARCH, FIND), *END]), says(TRUE))
    sent = visit.server.requests[1]["messages"][-2]
    assert sent["reasoning_details"] == [text | {"text": "Let me see.", "signature": "abc"}, secret]


async def test_tokens_are_the_servers_count_or_else_an_estimate(visit):
    assert (await visit.ask(QUESTION, says(TRUE, usage(321)))).outcome.tokens == 321
    assert 500 < (await visit.ask(QUESTION, says(TRUE))).outcome.tokens < 2000
