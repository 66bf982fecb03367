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


def told(portfolio):
    """Everything that visitors can get."""
    return repr(portfolio.content)


def left_out(portfolio):
    return {line.text: line.reason for line in portfolio.left_out}


def hidden(portfolio):
    return {each.file.name: each.reason for each in portfolio.hidden}
