"""Whether an item's location lies in a country or a state that it does not spell out."""

from collections import defaultdict
from functools import cache, lru_cache

from concierge.portfolio.places import countries_named, countries_with_region, geonames
from concierge.portfolio.vocabulary import plain_form


def lies_in(location: str, area: str) -> bool:
    """ "Racine, WI" lies in Wisconsin, and "Paisley" in Scotland. A town alone is the largest of its name."""
    if not location or not area[:1].isupper() or not (codes := _codes_of(area)):
        return False
    town, *wider = (part.strip() for part in location.split(","))
    given = {
        code
        for part in wider
        for code in (*_codes_of(part), *(f"{each}-{part}" for each in countries_with_region(part)))
    }
    known = _towns().get(plain_form(town), [])
    fitting = [each for each in known if not given or not given.isdisjoint(each)]
    return not codes.isdisjoint({*given, *(fitting[0] if fitting else ())})


@lru_cache(maxsize=256)
def _codes_of(area: str) -> frozenset[str]:
    """Such as US-WI, or NL."""
    import pycountry

    if not countries_with_region(area):
        return frozenset(countries_named(area))
    named = (each for each in pycountry.subdivisions if plain_form(each.name.split(" [")[0]) == plain_form(area))
    return frozenset(each.code for each in named) or frozenset(countries_named(area))


@cache
def _towns() -> dict[str, list[tuple[str, str]]]:
    """Each name's countries and regions, the largest town first."""
    towns = defaultdict(list)
    for row in sorted(geonames("cities15000.txt"), key=lambda row: -int(row[14])):
        towns[plain_form(row[1])].append((row[8], f"{row[8]}-{row[10]}"))
    return dict(towns)
