"""Short forms of a portfolio to assert on."""

from concierge.portfolio.periods import period_in_words


def entries(portfolio, section="experience"):
    return [(item.title, item.organisation, period_in_words(item)) for item in portfolio.section(section)]


def texts(holder):
    return [block.text for block in holder.body]


def skills(portfolio):
    return {group.name: list(group.skills) for group in portfolio.skills}


def report(portfolio):
    return "\n".join(map(str, portfolio.problems))
