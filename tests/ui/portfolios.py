"""Made-up portfolios for the window: one plain, one as awkward as can be."""

from concierge.portfolio.dates import PartialDate
from concierge.portfolio.model import Block, BlockKind, Faq, Item, Link, Portfolio, Profile, SkillGroup


def prose(text):
    return Block(BlockKind.PARAGRAPH, text)


def bullets(*texts):
    return tuple(Block(BlockKind.BULLET, text) for text in texts)


def job(name, title, start, end, **more):
    dates = {"start": PartialDate(start, 3), "end": end and PartialDate(end, 2), "ongoing": end is None}
    return Item(f"experience/{name.split()[0].lower()}", "experience", title, name, **dates, **more)


def projects(count):
    return tuple(
        Item(f"projects/{number}", "projects", f"Project {number}", body=(prose(f"What project {number} is for."),))
        for number in range(count)
    )


FERRY = job(
    "Ferrylight", "Staff Engineer", 2021, None,
    tags=("AWS", "Rust"),
    links=(Link("Ferrylight", "https://ferry.example/a?b=1&c=é"),),
    body=(prose("Ferries carry people. I kept them on time."), *bullets("Moved ticketing to AWS", "Halved delays")),
)  # fmt: skip
MILL = job("Oatmill", "Developer", 2017, 2021, body=bullets(*(f"Ground batch number {n} finely" for n in range(40))))
KITE = Item("projects/kite", "projects", "Kite", featured=True, body=(prose("A kite that measures wind."),))
LOOM = Item("projects/loom", "projects", "Loom", featured=True, body=(prose("A loom that weaves maps."),))

PLAIN = Portfolio(
    Profile(
        "Noor Haddad", "Transport engineer", "she/her", "Leith", "noor@example.com",
        links=(Link("Website", "https://noor.example"),), body=(prose("I like boats."),),
    ),
    (FERRY, MILL, KITE, LOOM),
    (SkillGroup("Languages", ("C", "C++")), SkillGroup("Cloud", ("AWS (Lambda, S3)", "Terraform"))),
    (Faq("Would you move?", "Only near the sea."),),
)  # fmt: skip

LONG_TITLE = (
    "A longitudinal, multi-site investigation of how municipal wayfinding systems "
    "fail their least confident users, part nine"
)
_LONG_JOB = job(
    "Donaudampfschifffahrtselektrizitätenhauptbetriebswerk International", LONG_TITLE, 2019, 2023,
    location="Llanfairpwllgwyngyll, Ynys Môn (remote)",
    tags=("a tag that somebody wrote as a whole sentence, with a comma in it too", "機械学習", "AWS"),
    links=(Link("", "https://example.com/" + "long/" * 30), Link("No code", "https://x.example/" + "y" * 900)),
    body=(
        prose("قادت فريقًا من اثني عشر مهندسًا في بناء نظام للنقل العام."),
        *bullets("W" * 150, "都市の案内 🚲 をつくった"),
    ),
)  # fmt: skip
HARD = Portfolio(
    Profile(
        "Александра-Вильгельмина 山田 عبد الرحمن", LONG_TITLE, location="Θεσσαλονίκη",
        email="a.very.long.address.indeed@subdomain.example.org", phone="+30 231 000 0000",
        links=tuple(Link(f"Link {number}", f"https://example.org/{number}") for number in range(8)),
    ),
    (
        job("株式会社みらい", "主任研究員", 2022, None),
        _LONG_JOB,
        Item("experience/undated", "experience", "Volunteer"),
        Item("projects/long", "projects", LONG_TITLE, featured=True, body=(prose(LONG_TITLE * 3),)),
        Item("projects/bare", "projects", "X"),
        *projects(38),
        *(Item(f"{name}/1", name, "One") for name in ("talks", "awards", "peer-reviewed-publications", "teaching")),
    ),
    (SkillGroup("", (LONG_TITLE, "हिन्दी")),),
)  # fmt: skip
