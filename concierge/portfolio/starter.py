"""The folder that a new owner begins with."""

from pathlib import Path

from concierge.portfolio.formats.native import FORMAT_VERSION
from concierge.portfolio.writer import create_folder

_FILES = {
    "profile.md": f"""---
version: {FORMAT_VERSION}
name: Your Name
headline: What you do, in a few words
# pronouns: they/them
# location: Your town
# email: you@example.com
# photo: images/portrait.jpg
# links:
#   Website: https://example.com
---
Write your bio here. Visitors hear only what these files say.
""",
    "experience/first-job.md": """---
title: Your job title
organisation: Company name
start: 2023-04
end: present
tags: []
# Copy this file for each job. To hide one, add the line draft: true
---
Describe your work here.

- One result to a line, with a figure if you have one
""",
    "education/first-degree.md": """---
title: Your degree
organisation: Your school
start: 2019
end: 2022
---
Describe your studies here.
""",
    "projects/first-project.md": """---
title: Your project
date: 2024
tags: []
featured: true
# image: images/first-project.jpg
# link: https://example.com/first-project
---
Describe your project here: what it is, who it is for, and what came of it.
""",
    "skills.md": "## Tools\nSkill 1, Skill 2\n",
    "faq.md": "## Are you looking for work?\nWrite your answer here.\n",
}


def write_starter(folder: Path) -> None:
    """Raises UserError unless the folder is new or empty."""
    create_folder(folder, _FILES)
