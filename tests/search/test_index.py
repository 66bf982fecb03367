from dataclasses import replace

import pytest

from concierge import paths
from concierge.portfolio.model import Block, BlockKind, Item, Portfolio
from concierge.search.hints import speech_hints
from concierge.search.index import Index


def project(name, *lines):
    return Item(f"projects/{name.lower()}", "projects", name, body=tuple(Block(BlockKind.BULLET, x) for x in lines))


SMALL = Portfolio(items=(project("Ferry", "Carries 200 people", "Runs on batteries"), project("Kiln", "Fires pots")))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def embedded(models, cache, monkeypatch):
    texts, embed = [], models.encoder.embed
    monkeypatch.setattr(models.encoder, "embed", lambda new: texts.extend(new) or embed(new))
    return texts


def test_a_passage_is_found_by_meaning_with_no_word_in_common(models, cache):
    assert Index(SMALL, models).search("ceramics").hits[0].passage.item_id == "projects/kiln"


def test_the_judge_tells_the_answer_from_passages_on_the_same_subject(models, sample):
    index = Index(sample, models)
    assert "30 metres" in index.search("How deep does Kelp Runner dive?").answer[0].text
    assert index.search("Who manufactures Kelp Runner's thrusters?").answer == ()


def test_with_no_models_keywords_alone_find_any_form_of_a_word():
    index = Index(SMALL, None)
    assert [hit.passage.text for hit in index.search("battery").hits] == ["Runs on batteries"]
    assert index.search("ceramics").hits == ()


def test_a_search_keeps_to_the_given_items(models, cache):
    hits = Index(SMALL, models).search("batteries", ids=["projects/kiln"]).hits
    assert {hit.passage.item_id for hit in hits} == {"projects/kiln"}


def test_an_empty_portfolio_finds_nothing(models, cache):
    assert Index(Portfolio(), models).search("anything").hits == ()


def test_an_unticked_box_is_no_passage():
    index = Index(Portfolio(items=(project("Ferry", "[ ] Add a café", "Floats"),)), None)
    assert [passage.text for passage in index.passages] == ["Ferry", "Floats"]


def test_an_edit_embeds_only_the_passage_that_changed(models, embedded):
    before = Index(SMALL, models)
    embedded.clear()
    Index(replace(SMALL, items=(SMALL.items[0], project("Kiln", "Fires tiles"))), models, before)
    assert embedded == ["Kiln (projects): Fires tiles"]


def test_a_warm_start_embeds_nothing_and_ranks_as_a_cold_one_does(models, embedded):
    cold = Index(SMALL, models)
    embedded.clear()
    warm = Index(SMALL, models)
    assert embedded == []
    assert warm.search("boat") == cold.search("boat")


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:900] + b"\xff" * 50 + data[950:]],
    ids=["empty", "cut short", "overwritten"],
)
def test_a_damaged_cache_is_made_again(models, embedded, cache, damage):
    expected = Index(SMALL, models).search("boat")
    (file,) = cache.glob("vectors/*")
    file.write_bytes(damage(file.read_bytes()))
    assert Index(SMALL, models).search("boat") == expected
    embedded.clear()
    Index(SMALL, models)
    assert embedded == []


def test_a_cache_that_cannot_be_written_is_no_obstacle(models, cache):
    cache.write_text("a file where the folder should be")
    assert Index(SMALL, models).search("ceramics").hits[0].passage.item_id == "projects/kiln"


def test_speech_hints_begin_with_the_owner_and_leave_out_everyday_words(sample):
    hints = speech_hints(sample)
    assert hints[0] == sample.profile.name
    assert {"Parcel Finch", "Kelp Runner", "Terraform"} <= set(hints)
    assert "leadership" not in hints
