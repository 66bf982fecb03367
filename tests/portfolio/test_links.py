"""A link goes where its owner meant, or is left out with a word."""

import pytest

from tests.portfolio.facts import report, texts


def rendercv(network, user):
    return {"cv.yaml": f"cv:\n  name: Ana Ruiz\n  social_networks:\n    - network: {network}\n      username: '{user}'"}


@pytest.mark.parametrize(
    ("network", "user", "address"),
    [
        ("Instagram", "ana.ruiz", "https://www.instagram.com/ana.ruiz"),
        ("YouTube", "ana.tv", "https://www.youtube.com/@ana.tv"),
        ("Google Scholar", "F8IyYrQAAAAJ", "https://scholar.google.com/citations?user=F8IyYrQAAAAJ"),
        ("Mastodon", "@ana@social.example", "https://social.example/@ana"),
        ("Mastodon", "ana@social.example", "https://social.example/@ana"),
        ("ORCID", "0000-0002-1825-009X", "https://orcid.org/0000-0002-1825-009X"),
        ("StackOverflow", "12345/ana-ruiz", "https://stackoverflow.com/users/12345/ana-ruiz"),
        ("Bluesky", "ana.bsky.social", "https://bsky.app/profile/ana.bsky.social"),
        ("LinkedIn", "in/ana-ruiz", "https://www.linkedin.com/in/ana-ruiz"),
        ("LinkedIn", "linkedin.com/in/ana", "https://linkedin.com/in/ana"),
    ],
)
def test_a_user_name_leads_to_its_page(read, network, user, address):
    assert [link.url for link in read(rendercv(network, user)).profile.links] == [address]


@pytest.mark.parametrize("network", ["Pixelfed", "LinkedIn"])
def test_a_user_name_is_never_taken_for_a_domain(read, network):
    cv = read(rendercv(network, "ana.ruiz"))

    assert cv.profile.links == ()
    assert f"ana.ruiz' on {network}. Give the whole address" in report(cv)


def test_in_a_header_only_an_address_becomes_a_link(read):
    cv = read({"cv.md": "# Ana Ruiz\nana.ruiz | ruiz.dev | [ana.li](https://instagram.com/ana.li)\n## Skills\nInk"})

    assert {link.url for link in cv.profile.links} == {"https://ruiz.dev", "https://instagram.com/ana.li"}


@pytest.mark.parametrize(
    "doi", [r"10.1000/a\_b", "http://dx.doi.org/10.1000/a_b", "doi:10.1000/a{\\_}b", "https://doi.org/10.1000%2Fa_b"]
)
def test_a_doi_is_one_address_however_it_is_written(read, doi):
    (paper,) = read({"papers.bib": f"@article{{a, title={{Tides}}, doi={{{doi}}}}}"}).items

    assert [link.url for link in paper.links] == ["https://doi.org/10.1000/a_b"]


def test_bibtex_is_read_as_bibtex_reads_it(read):
    (paper,) = read({"papers.bib": r"""@string{proc = "Proceedings of "}
@inproceedings{a, title = {\texttt{tidy}: C# and \LaTeX{} for M\"{u}ller}, booktitle = proc # {Tides} # " 9",
  author = {Pike, Jr., Owen and {Wind and Wave, Inc.} and van Quill, Ada and King, Al, Jr. and others},
  month = mar, year = 2020, url = {https://example.com/a\_b#top}}"""}).items  # fmt: skip

    assert (paper.title, paper.organisation) == ("tidy: C# and LaTeX for Müller", "Proceedings of Tides 9")
    assert texts(paper) == ["Authors: Owen Pike Jr., Wind and Wave, Inc., Ada van Quill, Al King Jr., et al."]
    assert (str(paper.start), paper.links[0].url) == ("2020-03", "https://example.com/a_b#top")
