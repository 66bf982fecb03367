"""What recruiters ask. Each is worded to stand alone, since an answer goes into the FAQ under it."""

from concierge.portfolio.model import EXPERIENCE, PROJECTS, Portfolio

_MOST_JOBS = 3
_MOST_PROJECTS = 30
_ASKED_OF_ANYONE = {
    "Practical matters": (
        "When could you start?",
        "Do you have the right to work here?",
        "Would you relocate?",
        "Do you want to work remotely or on site?",
        "Are you looking for full-time, part-time or freelance work?",
        "What salary are you looking for?",
        "Which languages do you speak?",
        "Where are you based?",
        "How can I contact you?",
    ),
    "What next": (
        "Tell me about yourself.",
        "What kind of role are you looking for next?",
        "Where do you see yourself in five years?",
        "Why did you choose this career?",
        "Why should we hire you?",
    ),
    "How you work": (
        "What are your main strengths?",
        "What is your biggest weakness?",
        "What are you most proud of?",
        "Tell me about a time you failed.",
        "Have you led a team?",
        "How do you handle a disagreement with a colleague?",
        "What are you learning at the moment?",
        "What do you do outside work?",
    ),
}


def recruiter_questions(portfolio: Portfolio) -> dict[str, str]:
    """Each question with its topic, in the order to ask them."""
    left = [job for job in portfolio.section(EXPERIENCE) if job.end and not job.ongoing and job.organisation]
    still_there = {job.organisation for job in portfolio.section(EXPERIENCE) if job.ongoing}
    employers = [name for name in dict.fromkeys(job.organisation for job in left) if name not in still_there]
    questions = {question: topic for topic, asked in _ASKED_OF_ANYONE.items() for question in asked}
    questions |= {f"Why did you leave {name}?": "Your jobs" for name in employers[:_MOST_JOBS]}
    for project in sorted(portfolio.section(PROJECTS), key=lambda item: not item.featured)[:_MOST_PROJECTS]:
        questions[f"What was your own part in {project.title}?"] = "Your projects"
        questions[f"What was the result of {project.title}?"] = "Your projects"
    return questions
