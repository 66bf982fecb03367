from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concierge.portfolio.date_parser import DayOrder, NotADate, find_period, parse_period
from concierge.portfolio.dates import PartialDate

SPELLINGS = {
    "2020-05-05": "2020-05-05", "2023-06": "2023-06", "1905": "1905", "2021/3/9": "2021-03-09",
    "20210309": "2021-03-09",
    "2016-11-05T23:25:22+05:30": "2016-11-05", "2015-10-22 15:59:00-0400": "2015-10-22",
    "2020-05-05T00:00:00.000Z": "2020-05-05",
    "11/27/2022": "2022-11-27", "27.11.2022": "2022-11-27", "11/27/22": "2022-11-27", "03/2019": "2019-03",
    "Mar 12 2024": "2024-03-12", "March 12th, 2024": "2024-03-12", "7 June 2020": "2020-06-07",
    "12-Mar-24": "2024-03-12",
    "Sept 2018": "2018-09", "SEPT. 2018": "2018-09", "Mar '19": "2019-03", "Mar-19": "2019-03", "2018 Sep": "2018-09",
    "Tue, 7 July 2020": "2020-07-07", "Summer 2017": "2017", "Q3 2020": "2020", "mid-2019": "2019",
    "2027 (expected)": "2027",
    "2005-2010": "2005 2010", "2018-19": "2018 2019", "2010–11": "2010 2011", "1998-02": "1998-02",
    "1998–02": "1998 2002",
    "July - December 2017": "2017-07 2017-12", "Nov – Feb 2018": "2017-11 2018-02", "Spring 2016 & 2017": "2016 2017",
    "June 3-5, 2020": "2020-06-03 2020-06-05", "3–5 June 2020": "2020-06-03 2020-06-05",
    "03/2019-05/2020": "2019-03 2020-05",
    "2019-03 - 2020-05": "2019-03 2020-05", "2019-03-2020-05": "2019-03 2020-05", "from 2019 until 2021": "2019 2021",
    "May 2018 - Present": "2018-05 now", "since 2019": "2019 now", "2019 –": "2019 now", "2019 to date": "2019 now",
    "2019.0": "2019", "Current": "now", "Jan 2020 - Mar 2021 · 1 yr 3 mos": "2020-01 2021-03",
}  # fmt: skip
FORMATS = {"%Y-%m-%d": 3, "%d %B %Y": 3, "%b %d, %Y": 3, "%Y/%m/%d": 3, "%B %Y": 2, "%m/%Y": 2, "%Y-%m": 2, "%Y": 1}
DAYS = st.dates(date(1900, 1, 1), date(2099, 12, 31))
PIECES = st.sampled_from(
    [*"0123456789-–/.,'’ :()T+&", "2020", "1999", "12", "31", "Feb", "may", "to", "now", "²", "٣", "th"]
)


def as_written(day, spelling):
    return PartialDate(*(day.year, day.month, day.day)[: FORMATS[spelling]])


@pytest.mark.parametrize(("text", "expected"), SPELLINGS.items())
def test_a_spelling_is_read_as_exactly_as_it_was_written(text, expected):
    period = parse_period(text)

    assert " ".join(str(each) for each in (period.start, period.end, period.ongoing and "now") if each) == expected
    assert not period.doubt


@pytest.mark.parametrize(
    "text", ["", "soon", "2021-02-30", "13/13/2020", "March", "5 2020", "99999", "0001", "2020-00"]
)
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(NotADate):
        parse_period(text)


@pytest.mark.parametrize(
    ("text", "order", "start"),
    [
        ("03/04/2021", None, "2021"),
        ("03/04/2021", DayOrder.DAY_FIRST, "2021-04-03"),
        ("03/04/2021 - 05/30/2022", None, "2021-03-04"),
        ("2010/11", None, "2010"),
    ],
)
def test_an_ambiguous_date_is_never_guessed_in_silence(text, order, start):
    period = parse_period(text, order)

    assert str(period.start) == start
    assert period.doubt


@given(DAYS, DAYS, st.sampled_from(list(FORMATS)), st.sampled_from([" - ", " – ", " to ", "—", " -- "]))
def test_any_range_in_any_spelling_keeps_its_precision(first, last, spelling, joiner):
    period = parse_period(first.strftime(spelling) + joiner + last.strftime(spelling))

    assert (period.start, period.end) == (as_written(first, spelling), as_written(last, spelling))


@given(DAYS, st.sampled_from(list(FORMATS)))
def test_a_range_is_found_in_a_line_of_a_cv(day, spelling):
    written = f"{day.strftime(spelling)} – present"
    line = f"Engineer, Studio 54 Ltd ({written}), Leeds"

    assert line[slice(*find_period(line))] == written


@given(st.lists(PIECES, max_size=12).map("".join) | st.text(max_size=20))
def test_any_text_gives_a_real_date_or_a_refusal(text):
    try:
        period = parse_period(text)
    except NotADate:
        return
    assert period.start or period.ongoing
    for when in filter(None, (period.start, period.end)):
        assert date(when.year, when.month or 1, when.day or 1)
