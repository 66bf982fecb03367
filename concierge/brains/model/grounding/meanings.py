"""Which words claim something, and which may stand for which. Written as words, and kept as stems."""

from concierge.search.words import STOPWORDS, stem


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


# These claim nothing by themselves, so they need no support.
LIGHT = (frozenset(map(stem, STOPWORDS)) - stems("own only")) | stems(
    """'s ability able achieve across act actually additionally address afterwards ago ahead aim allow along already
    although altogether among app application apply approach approximately area around aspect assist available away
    back background based become begin behind between bring call capable career carry case chiefly co combine come
    comfortable company complete concern consider consist contain continue contribute count cover current currently deal
    dedicate deliver depend describe detail different directly during earlier effectively effort either employ employer
    enable end ensure especially essentially eventually example exist experience experienced explain explore familiar
    feature field finally find finish firm focus follow form former formerly function further gain general go handle
    happen help highlight however improvement include indeed individual initiative instead involve item job join key
    kind know knowledge largely later least leave let leverage list locate look mainly major matter meanwhile member
    mention method mostly move multiple name near nearly next notable notably note now number one operate organisation
    originally outside overall part participate particular particularly people per perform period person piece place
    plus point portfolio position post presently previous previously primarily process product professional
    professionally proficient profile project provide purpose put quite range rather reach really recent recently regard
    relate relevant rely remain respectively result role roughly say see separately serve service set several show
    simply since skill skilled solution span specific specifically stack start stay still stint subsequently
    successfully support system take task tech technique technology tell tenure thank thing though throughout thus time
    title today together tool toolkit topic total turn type ultimately under until upto use usually utilise variety
    various via way well whereas whole within work yet accomplishment category sector industry space subject
    theme outcome impact goal responsibility core main primary amount level size rate figure platform entire
    collaborate automatically enough"""
)
LIGHT_FORMS = frozenset(("spent", "spends", "like", "lasted", "lasting", "powered", "centred", "centered", "held"))

# Each word of a row may stand for the others. A word may be in several rows.
_ALIKE = """
    postgres postgresql | kubernetes k8s | javascript js | go golang | uk britain | usa us | rucksack backpack
    people attendee participant audience | scale grow expand
    pipeline stream workflow etl | invoice billing | rota schedule rotation | tank cistern | digitise scan
    thesis dissertation | supervise advise supervisor adviser advisor | study degree course learn train
    cost spend budget expense price bill | paper publication article | talk presentation
    speak talk present lecture | speak fluent language | team staff group crew | engineer developer programmer
    customer client user | household home family resident house | subscribe subscriber user | village town community
    pupil student child kid schoolchildren | company firm studio practice office business startup | school campus
    predict forecast anticipate | alert alarm warn notify text flag warning message | detect spot catch identify find
    monitor track watch measure read | migrate move switch transfer port shift convert replace relocate
    turn convert transform reclaim restore redevelop replace | restore repair fix mend renovate rebuild refurbish
    rewrite rebuild redesign rework overhaul revamp refactor | remove draw extract clean pull take
    manage run own maintain administer operate oversee | process handle stream | store hold keep carry contain house
    mentor coach train teach tutor | hire recruit | prevent stop avoid block save | automate script
    shard partition split distribute | deploy ship release launch publish | test check verify validate trial
    examine study investigate explore research analyse survey assess review | map chart survey
    chair host run facilitate moderate | give donate | distribute hand share give | attract draw receive welcome
    get receive earn gain obtain secure pass achieve hold complete | choose select pick | make produce build
    need require | relocate move | remote remotely | mistake error failure blunder | drop delete remove
    stall halt block outage disrupt | problem difficulty challenge issue obstacle | speed latency performance
    fast quick rapid faster | big large huge | small little tiny | old former historic | new fresh
    doctor clinician | hospital clinical clinic healthcare medical health | ship vessel boat | car vehicle
    shipping freight logistics | payment fintech | software program code app application platform | library package
    bot tool | sensor gauge device | data telemetry reading record information | recognise recognition read ocr
    picture image photo photograph | film movie video | book novel | trail path walkway | stream river creek
    square plaza | light lamp lighting | night sunset dark evening | shade shaded | plant species vegetation
    waste spoil spoilage | food produce | charity nonprofit | volunteer voluntary unpaid | bicycle bike
    hobby weekend enjoy pastime interest leisure | like enjoy love prefer | willing happy open ready prepared
    want seek hope wish | night nightly overnight
    quarter quarterly | accuracy accurate | collaborate partner together | database sql
    contact email phone mail | website site link blog | begin start introduce establish add initiate launch
    sit stand lie situate | visa sponsorship | ditch channel canal
    shortlisted finalist | nominated nominee nomination | proudest proud favourite | hardest toughest
    certification credential accredited qualified | licensed registered
    open public | beekeeping beekeeper bee | grower farmer | draw sketch draft
"""
# Words that inflate, reverse or pry. Each needs support right beside the thing it is said of, from its own row.
_WEIGHTY = """
    lead leader leadership head direct spearhead manage run oversee | manager | found founder establish | own owner
    build create develop write make design implement construct author code craft establish add introduce launch
    invent | pioneer | architect | patent | publish | sell | buy acquire purchase | raise | mastermind | command
    originate | conceive | discover | revolutionise | champion | orchestrate | drive | supervise advise | appoint
    win winner award receive earn | award prize medal honour recognition | graduate | promote promotion | elect
    reduce cut lower decrease drop fall shrink down save trim shorten slash | improve optimise faster accelerate
    increase grow rise boost up expand | halve half | double twice | triple | eliminate | fail failure | lose loss
    fire sack dismiss | resign quit | retire | arrest | sue | bankrupt | cancel abandon | close shut | ban | reject
    destroy demolish | break | steal | delete | cause | damage | ruin | crash | leak | hack | fake | copy | ignore
    hate
    dislike | refuse | oppose | worsen | slow | delay | miss | struggle | waste spoil spoilage | kill | cure | inherit
    expert expertise specialist authority | fluent | native | conversational basic | beginner | advanced | extensive
    best top | worst | largest biggest | only sole solely alone | single | always | famous renowned | personally
    first earliest | latest last newest | longest | shortest | second | third | fourth | fifth | favourite | proudest
    senior | junior | principal | chief | director | president | professor | intern internship | ceo | cto | executive
    certified certification certificate | licensed licence | distinction | merit | national | international global
    marry married marriage | wife | husband | spouse | divorce | son | daughter | sister | brother | mother | father
    grandmother | grandfather | born birth | die death | age | salary wage income | pay fund finance sponsor
    religion | citizen citizenship
    live reside based | raised | bachelor bsc ba beng bs bfa undergraduate | master msc ma mphil meng mba mfa
    phd doctorate doctoral dphil | north | south | east | west | morning | afternoon | celsius | fahrenheit
    hour hourly | day daily | week weekly | month monthly | year annual annually yearly | summer | winter | spring
    autumn | monday | tuesday | wednesday | thursday | friday | saturday | sunday | free | private | hire recruit
    keep retain preserve survive store | donate
"""
# What the portfolio's word on the left also shows.
_IMPLIED = {
    "rewrite": "write", "rebuild": "build", "redesign": "design", "automate": "build implement create develop",
    "codify": "manage define build", "shard": "implement", "start": "introduce establish launch", "train": "build",
    "found": "build create own run lead", "manager": "manage lead", "director": "direct lead", "own": "manage run",
    "maintain": "manage", "administer": "manage run", "operate": "manage run", "chair": "lead run", "captain": "lead",
    "aws": "cloud", "azure": "cloud", "gcp": "cloud", "want": "interest",
    "halve": "reduce cut fall drop", "reduce": "improve", "cut": "improve", "down": "improve", "prevent": "save",
    "give": "donate", "get": "receive earn", "gain": "receive earn", "award": "receive", "master": "postgraduate",
}  # fmt: skip


def _rows(table: str) -> list[frozenset[str]]:
    return [stems(row) for line in table.strip().splitlines() for row in line.split("|")]


def _witnesses() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for rows, skipped in ((_rows(_ALIKE), WEIGHTY), (_rows(_WEIGHTY), frozenset[str]())):
        for row in rows:
            found |= {word: found.get(word, row) | row for word in row - skipped}
    for given, shown in _IMPLIED.items():
        found |= {word: found.get(word, frozenset([word])) | {stem(given)} for word in stems(shown)}
    return found


WEIGHTY = frozenset().union(*_rows(_WEIGHTY)) - LIGHT
WITNESSES = _witnesses()  # a stem, and the stems that bear it out
ANYONE = stems("people person member total different separate")  # what any number may be said to count
PRIVATE = stems("married wife husband divorced children kids born age salary religion arrested fired")
MAKING = stems("build create develop write make design")
OWNING = stems("found founder own owner")
VERBS = stems(
    """build create develop write make design lead manage run own mentor teach speak use work keep cut set read predict
    forecast send text export ship raise print cover play hold live know enjoy like sign train include serve help
    maintain restore carry give take receive offer provide support alert warn track monitor map save reduce turn let
    comment attract draw sit lie return prefer handle focus specialise look want need travel swim oversee"""
)

# What an item shows by being in its section, and what its kind is called when counted.
SECTION_SHOWS = {
    "experience": stems("based hold"),
    "education": stems("study degree graduate earn receive hold university education qualification attend student"),
    "projects": stems("build create develop make design write"),
    "awards": stems("win winner award receive earn prize honour recognise hold"),
    "talks": stems("talk speak present give speaker"),
    "publications": stems("write publish author paper"),
    "writing": stems("write publish author article"),
    "certifications": stems("certified earn receive hold"),
    "teaching": stems("teach course"),
    "volunteering": stems("volunteer"),
    "profile": stems("contact hobby hold"),
    "skills": stems("hold earn"),
}
SECTION_NOUNS = {
    "experience": stems("job role position company employer organisation firm post place"),
    "education": stems("degree university school qualification"),
    "publications": stems("paper article"),
    "awards": stems("prize honour"),
    "talks": stems("presentation"),
}
