"""The words that give a sentence its shape. All are in lower case, as written."""

from enum import StrEnum


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


class Mood(StrEnum):
    """What keeps the words after it from being plain facts about the owner."""

    DENIED = "denied"
    HOPED = "hoped"
    NOMINATED = "nominated"
    SHARED = "shared"  # the owner only helped
    OTHERS = "others"  # someone else did it


NEGATORS = _set("not no never without neither nor none nobody nothing cannot nolonger hardly non")
GIVING_UP = _set("stopped ceased")
MOODS = {
    **dict.fromkeys(NEGATORS, Mood.DENIED),
    **dict.fromkeys(
        _set("""hope hopes hoping wants want wish wishes intend intends intending seek seeks seeking aspires will
        towards considering proposed interested interests"""),
        Mood.HOPED,
    ),
    **dict.fromkeys(_set("shortlisted longlisted nominated nominee nomination finalist runnerup"), Mood.NOMINATED),
    **dict.fromkeys(
        _set(
            "helped helps help helping assisted assists contributed contributes contributing participated co supported"
        ),
        Mood.SHARED,
    ),
}
# Verbs that claim no more than a share of the work.
MODEST = _set("worked works working involved part contributor member experience used uses familiar knows")
OTHER_PEOPLE = _set(
    """neighbours neighbors neighbour neighbor crews crew pupils students children volunteers colleague colleagues
    contractors sister brother father mother wife husband friend apprentices interns nurses teachers growers residents
    clients client supervisor staff others"""
)

OWNER = _set("he she they i we")
FIRST_PERSON = _set("i my me we our us your")
POINTERS = _set("there it its where which")  # they point back at something already named
POSTS = _set("role job company project position")
AUXILIARIES = _set("is was are were has had have does did do can could will would am")
DETERMINERS = _set("a an the his her their my our its this that these those")
PREPOSITIONS = _set(
    """at in on for from to with by of as into onto across through throughout over under about since until till
    between via using within around near along outside inside per upon before after during without against among"""
)
LISTING = _set(", and or ; but plus")  # what follows may be about something else
ATTACHING = _set(
    """: ( ) — where which who that while when before after during because so including although though whereas then
    thanks"""
)
SAME_ROLE = {"onto": "to", "into": "to", "till": "until", "using": "with", "→": "to", "became": "to"}

NOW = _set("currently current now still today presently")
PAST = _set("left leaving former formerly")
EARLIER = _set("before previously earlier previous")
LATER = _set("after then later next afterwards subsequently")
MEANWHILE = _set("while during")
ASIDE = _set("also another other elsewhere separately additionally") | EARLIER | LATER
STARTS = _set("joined joining started starting began founded launched")
ENDS = _set("left leaving graduated graduating finished ended completed earned")

# Several words that mean one, or that mean nothing. The longest match wins.
PHRASES = {
    tuple(phrase.split()): word
    for word, phrases in {
        "": "not only, in fact, in addition, as a result, for example, for instance, such as, in total, of course, "
        "according to, based on the portfolio, i found that, i can see that, i see that, i can tell you that, "
        "it looks like, a number of, a range of, a variety of, a lot of, in particular, at least once, all about, "
        "one of, as part of, in order, so far, to date, over the years, hands on, real world, in the past, goes by, "
        "in advance, made up, in her words, in his words, in their words, in her own words, in his own words",
        "from": "ran from, runs from",
        "on": "runs on, ran on, running on, built on",
        "one": "a single",
        "sole": "the only",
        "what age": "how old",
        "parttime": "part time",
        "fulltime": "full time",
        "offspring of": "son of, daughter of",
        "she raised in": "she is from, he is from, i am from, she hails from, he hails from, she comes from, "
        "he comes from",
        "for": "ran for",
        "underbudget": "under budget",
        "overbudget": "over budget",
        "punctually": "on time, ahead of schedule",
        "and": "as well as, along with",
        "now": "at the moment, at present, these days, right now, the present",
        "before": "prior to",
        "after": "followed by",
        "formerly": "used to work, used to be",
        "because": "due to",
        "nolonger": "no longer",
        "stopped": "gave up",
        "number 1": "number one",
        "over": "more than, at least, upwards of, just over, a little over, in excess of",
        "under": "less than, fewer than, just under, a little under, close to, just short of",
        "upto": "up to, as much as, as many as",
        "percent": "per cent",
        "wants": "would like, would love, looking for, look for, looking to, open to, plan to, "
        "plans to, planning to, applied for, studying for, preparing for, working towards, job hunting",
        "runnerup": "runner up, runners up, highly commended, honourable mention",
        "latest": "most recent, most recently",
        "first job": "began her career, began his career, began their career, started her career, started his career, "
        "started their career, career began, career started, started out at, started out as",
        "led": "in charge of",
        "managed": "responsible for, looks after, look after, looked after, takes care of, took care of",
        "built": "set up, sets up, setting up, put together",
        "raised": "grew up, brought up",
        "reduced": "brought down, bring down, cut down",
        "faster": "sped up, speed up, speeds up, speeding up",
        "proudest": "most proud",
        "hardest": "most difficult, most challenging, biggest challenge, greatest difficulty, main challenge, "
        "biggest difficulty, biggest problem, greatest challenge",
        "hobby": "spare time, free time, outside work, outside of work, away from work",
        "free": "pro bono, free of charge, no charge",
        "participated": "took part",
        "halved": "by half, in half",
        "contact": "get in touch",
        "startup": "start up",
        "authored": "co authored, co wrote, co author, co written",
        "ml": "machine learning",
        "ai": "artificial intelligence",
        "aws": "amazon web services",
        "uk": "united kingdom",
        "usa": "united states",
        "languages": "programming languages",
        "language": "programming language",
    }.items()
    for phrase in phrases.split(", ")
}
CONTRACTIONS = {"n't": "not", "'d": "would", "'ll": "will", "'m": "am", "'ve": "have", "'re": "are", "'s": "'s"}
