"""Which words claim something, and which may stand for which. Written as words, and kept as stems."""

from concierge.search.words import STOPWORDS, stem


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


# These claim nothing by themselves, so they need no support.
LIGHT = (frozenset(map(stem, STOPWORDS)) - stems("own only")) | stems(
    """'s able ability achieve across actually additionally address afterwards ago aim allow along already although
    altogether among approach approximately area around aspect available back background based become behind between
    bring call capable career carry case cause chiefly combine come comfortable company complete concern consist contain
    continue cover current currently deal dedicate deliver describe detail different directly during earlier effort
    either employ employer enable end ensure especially essentially eventually example exist experience experienced
    explain explore familiar feature field finally find firm focus follow form former formerly further gain general
    give go handle happen help highlight however improvement include indeed individual initiative instead involve item
    job join keep key kind know knowledge largely later least leave let like list locate made-up mainly major matter
    meanwhile member mention method mostly move multiple name near nearly next notable notably note now number offer
    one organisation originally outside overall part particular particularly people per perform period person piece
    place plus point portfolio position post presently previous previously primarily process produce professional
    professionally proficient profile project provide purpose put quite range rather really reach recent recently
    regard relate relevant rely remain report respectively result role roughly say see separately serve service set
    several show simply since skill skilled solution specific specifically spend stack stay still stint subsequently
    successfully support system take task tech technique technology tell tenure thank thing though throughout thus
    time title titled today together tool toolkit topic total turn type ultimately under until upto use usually utilise
    variety various via way well whereas whole within work yet 's co contribute assist participate application app
    platform product software engineering hold span last begin start finish look act function operate apply leverage
    power depend centre center center total around feature place site venue team effectively consider count call"""
) - stems("team engineering software platform spend produce last hold power site centre center report")

# Each word of a row may stand for the others. A word may be in several rows.
_ALIKE = """
    postgres postgresql | kubernetes k8s | javascript js | go golang | uk britain | usa us | gis arcgis
    msc master ma mphil meng mba mfa | bsc bachelor ba beng bs undergraduate bfa | phd doctorate doctoral dphil
    thesis dissertation | supervise advise supervisor adviser advisor | study degree course learn train
    fund pay finance sponsor | cost spend budget expense price bill | paper publication article | talk presentation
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
    want seek hope wish | year annual annually yearly | day daily | week weekly | month monthly | night nightly overnight
    quarter quarterly | accuracy accurate | collaborate partner together | cloud aws azure gcp | database sql
    contact email phone mail | website site link blog | begin start introduce establish add initiate launch
    sit stand lie situate | live reside based | raised childhood | visa sponsorship | ditch channel canal
    shortlisted finalist | nominated nominee nomination | proudest proud favourite | hardest toughest
    certified certification certificate credential accredited qualified | licensed licence registered
    worst biggest | free freely | open public | beekeeping beekeeper bee | grower farmer | draw sketch draft
"""
# Words that inflate, reverse or pry. Each needs support right beside the thing it is said of, from its own row.
_WEIGHTY = """
    lead leader leadership head direct spearhead | lead manage run oversee | manager | found founder establish start
    build create develop write make design implement construct author program code craft establish add introduce launch
    invent | pioneer | architect | own owner | patent | publish | sell | buy acquire purchase | raise
    win winner award receive earn | award prize medal honour recognition | graduate | promote promotion
    reduce cut lower decrease drop fall shrink down save trim shorten slash | improve optimise faster
    increase grow rise boost up expand | halve half | double twice | triple | eliminate | fail failure | lose loss
    fire sack dismiss | resign quit | retire | arrest | sue | bankrupt | cancel abandon | close shut | ban | reject
    expert expertise specialist authority | fluent | native | conversational basic | beginner | advanced | extensive
    best top | worst | largest biggest | only sole solely alone single | always | never | famous renowned | leading
    first earliest | latest last newest | longest | shortest | second | third | fourth | fifth | favourite | proudest
    senior | junior | principal | chief | director | president | professor | intern internship | ceo | cto | executive
    certified certification certificate | licensed licence | distinction | merit | national | international global
    marry married marriage | wife | husband | spouse | divorce | son | daughter | sister | brother | mother | father
    grandmother | grandfather | born birth | die death | age | salary wage income | religion | citizen citizenship
    live reside based | raised | bachelor | master | phd doctorate | north | south | east | west | morning | afternoon
    hour hourly | day daily | week weekly | month monthly | year annual annually yearly | summer | winter | spring | autumn
    monday | tuesday | wednesday | thursday | friday | saturday | sunday | paid | free | public | private | hire recruit
"""
# What the portfolio's word on the left also shows.
_IMPLIED = {
    "rewrite": "write", "rebuild": "build", "redesign": "design", "found": "build create start own", "lead": "manage",
    "manager": "manage lead", "director": "direct lead", "halve": "reduce cut fall drop", "codify": "manage define",
    "reduce": "improve", "cut": "improve", "down": "improve", "fluent": "speak", "conversational": "speak",
}  # fmt: skip


def _rows(table: str) -> list[frozenset[str]]:
    return [stems(row) for line in table.strip().splitlines() for row in line.split("|")]


def _witnesses() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for row in (*_rows(_ALIKE), *_rows(_WEIGHTY)):
        found |= {word: found.get(word, row) | row for word in row}
    for given, shown in _IMPLIED.items():
        found |= {word: found.get(word, frozenset([word])) | {stem(given)} for word in stems(shown)}
    for word in stems("lead leader leadership head direct spearhead"):  # looking after a thing is not leading it
        found[word] -= stems("maintain own operate administer")
    return found


WEIGHTY = frozenset().union(*_rows(_WEIGHTY)) - LIGHT
WITNESSES = _witnesses()  # a stem, and the stems that bear it out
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
    "talks": stems("talk speak present deliver speaker"),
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
