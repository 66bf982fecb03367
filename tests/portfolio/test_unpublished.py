"""What its owner has not published stays unpublished, and the owner is told what was hidden."""

import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE

from concierge.portfolio.reading import Reader
from tests.portfolio.facts import hidden, texts, told

PROFILE = {"profile.md": "---\nname: Ada Quill\n---"}
SHOWN = "---\ntitle: Shown\n---\nText."


def page(*keys, title="SECRET"):
    return "\n".join(("---", f"title: {title}", *keys, "---", "Text."))


def titles(portfolio):
    return sorted(item.title for item in portfolio.items)


@pytest.mark.parametrize(
    "flag",
    [
        "draft: true", "Draft: yes", "private: true", "hide: true", "confidential: true", "password: abc",
        "published: false", "publish: false", "public: no", "show: false", "showInProjects: false", "status: Private",
        "visibility: private", "_build: {render: never, list: never}", "build: {list: never}",
        "publishDate: 2999-05-05", "expiryDate: 2020-05-05",
    ],
)  # fmt: skip
@pytest.mark.parametrize(("base", "section"), [(PROFILE, "projects"), ({"hugo.toml": ""}, "content/projects")])
def test_a_flag_hides_a_page(read, base, section, flag):
    found = read({**base, f"{section}/a.md": SHOWN, f"{section}/b.md": page(flag)})

    assert (titles(found), list(hidden(found))) == (["Shown"], ["b.md"])


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("projects/a.md", "draft: false\nstatus: live\nhide: [toc]\npublishDate: 2020-01-05"),
        ("projects/a.md", "build: {render: never, list: always}"),
        ("projects/private-equity/index.md", ""),
        ("projects/draft-horses.md", ""),
        ("talks/next.md", "date: 2999-05-05"),
        ("certifications/first-aid.md", "expiryDate: 2020-05-05"),
    ],
)
def test_what_only_looks_unpublished_is_shown(read, name, keys):
    assert titles(read({**PROFILE, name: page(keys, title="Shown")})) == ["Shown"]


@pytest.mark.parametrize(
    "name",
    [
        "_drafts/x.md", "Drafts/x.md", "draft/x.md", "private/x.md", "projects/private/x.md", "Private notes/x.md",
        "projects/WIP/x.md", "draft-posts/x.md", "do_not_publish/x.md", "projects/x.draft.md", "projects/private.md",
    ],
)  # fmt: skip
def test_a_name_hides_a_folder_or_a_file(read, name):
    found = read({**PROFILE, name: page()})

    assert (found.items, len(found.hidden), found.problems) == ((), 1, ())


@pytest.mark.parametrize(
    "text",
    [
        "<!-- SECRET -->", "%%SECRET%%", "%%\nSECRET\n\nSECRET\n%%", "%% SECRET and never closed", "{/* SECRET */}",
        "{{/* SECRET */}}", "{{< comment >}}SECRET{{< /comment >}}", "{% if false %}SECRET{% endif %}",
        "{% comment %}" + "SECRET " * 2000 + "{% endcomment %}", "\n[//]: # (SECRET)", "\n[comment]: <> (SECRET x)",
        "~~SECRET~~", "<del>SECRET</del>", "<S>SECRET</S>", "<strike>SECRET</strike>", "<template>SECRET</template>",
        "\n\n<div hidden><div>SECRET</div>\n\nSECRET</div>", '<p style="color: red; DISPLAY : none">SECRET</p>',
        "<span style='text-decoration: line-through'>SECRET</span>", '<p class="note d-none">SECRET</p>',
    ],
    ids=lambda text: text[:30],
)  # fmt: skip
def test_text_that_a_reader_would_not_see_is_hidden(read, text):
    found = read({**PROFILE, "projects/a.md": f"---\ntitle: A\n---\nFine. {text}"})

    assert (texts(found.items[0]), list(hidden(found))) == (["Fine."], ["a.md"])


@pytest.mark.parametrize(
    "text", ["Use `%%time` and `<del>`.", '<p class="hidden md:block">Wide.</p>', '<p title="a hidden gem">Gem.</p>']
)
def test_text_that_only_mentions_hiding_is_kept(read, text):
    found = read({**PROFILE, "projects/a.md": f"---\ntitle: A\n---\n{text}\n\nEnd."})

    assert (len(found.items[0].body), found.hidden) == (2, ())


def test_notes_and_front_matter_below_a_comment_are_hidden(read):
    found = read({
        **PROFILE,
        "projects/a.md": page("notes: SECRET", title="Shown"),
        "projects/b.md": "<!-- not ready -->\n" + page("draft: true"),
        "projects/bundle/index.md": page("draft: true"),
        "projects/bundle/notes.md": "SECRET",
    })  # fmt: skip

    assert titles(found) == ["Shown"] and "SECRET" not in told(found)
    assert set(hidden(found)) == {"a.md", "b.md", "index.md", "notes.md"}


def test_hidden_entries_in_data_are_hidden(read):
    found = read({"cv.yaml": """
        name: Ada Quill
        work: [{company: Shown, notes: SECRET}, {company: SECRET, visibility: private}]
        skills: [{name: SECRET, hidden: true}, {name: Go}]"""})  # fmt: skip

    assert titles(found) == ["Shown"] and "SECRET" not in told(found)
    assert len(found.hidden) == 3


def test_hugos_rules_are_followed(read):
    found = read({
        "hugo.toml": "ignoreFiles = ['\\.old\\.md$']\n[[cascade]]\ndraft = true\n_target = {path = '/{labs,x}/**'}",
        "content/projects/a.md": SHOWN,
        "content/projects/a.old.md": page(),
        "content/projects/soon.md": page("date: 2999-01-05"),
        "content/projects/kelp/index.md": page(title="Kelp"),
        "content/projects/kelp/costs.md": page(),
        "content/labs/a.md": page(),
        "content/clients/_index.md": page("cascade: {draft: true}"),
        "content/clients/deep/b.md": page(),
        "content/clients/c.md": page("draft: false", title="Overruled"),
        "content/essays/_index.md": page("draft: true"),
        "content/essays/a.md": page(),
        "content/talks/next.md": page("date: 2999-01-05", "publishDate: 2020-01-05", title="Announced"),
    })  # fmt: skip

    assert titles(found) == ["Announced", "Kelp", "Overruled", "Shown"]
    assert hidden(found)["b.md"] == "it has draft: true, from content/clients/_index.md"


JEKYLL = {
    "_config.yml": """
        collections: {projects: {output: true}, awards: {}}
        exclude: [_projects/nda.md, "*.old.md"]
        defaults:
          - {scope: {path: _projects/old}, values: {published: false}}
          - {scope: {path: "", type: awards}, values: {published: false}}""",
    "_projects/a.md": SHOWN,
    "_projects/nda.md": page(),
    "_projects/a.old.md": page(),
    "_projects/old/b.md": page(),
    "_projects/old/c.md": page("published: true", title="Overruled"),
    "_awards/a.md": page(),
    "_talks/undeclared.md": page(),
    "_diary/monday.md": page(),
}


def test_jekylls_rules_are_followed(read):
    found = read(JEKYLL)

    assert titles(found) == ["Overruled", "Shown"]
    assert len(found.hidden) == 6


def test_a_change_of_config_hides_pages_at_once_and_so_does_a_broken_one(folder):
    reader = Reader(folder(JEKYLL))
    reader.read()

    folder({"_config.yml": "collections: [projects]\nexclude: [_projects/old, _projects/nda.md, '*.old.md']"})
    assert titles(reader.read()) == ["Shown"]
    folder({"_config.yml": "collections: [projects]\nexclude: [_projects/old"})
    assert titles(reader.read()) == []


@pytest.mark.parametrize("flag", ["visibility: private", "publish: false", "password: abc"])
def test_a_broken_edit_that_hides_a_page_does_not_keep_its_last_version(folder, flag):
    reader = Reader(folder({**PROFILE, "projects/a.md": SHOWN}))
    reader.read()

    folder({"projects/a.md": page(flag, "tags: [")})

    assert reader.read().items == ()


def test_struck_out_and_hidden_word_text_is_hidden(read):
    document = docx.Document()
    document.add_paragraph("Ada Quill")
    document.add_heading("Summary")
    paragraph = document.add_paragraph("I move data about.")
    for mark in ("strike", "double_strike", "hidden"):
        setattr(paragraph.add_run(" SECRET").font, mark, True)
    document.styles.add_style("Cut", WD_STYLE_TYPE.PARAGRAPH).font.strike = True
    document.add_paragraph("SECRET", style="Cut")
    document.save(data := io.BytesIO())

    found = read({"cv.docx": data.getvalue()}, alone=True)

    assert texts(found.profile) == ["I move data about."]
    assert {each.reason for each in found.hidden} == {"struck-out text", "hidden text"}
