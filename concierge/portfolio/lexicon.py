"""Telling a job title from an employer, a place or a person's name when no key says which is which."""

import re

from concierge.portfolio.places import is_state_or_country


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ROLES = _words(
    """accountant actor administrator adviser advisor advocate agent aide ambassador analyst animator apprentice
    architect archivist artist assistant associate attorney auditor author baker barista barrister bartender
    bookkeeper broker buyer captain carpenter cashier ceo cfo chair chef chemist chief cio clerk cmo coach
    cofounder collaborator composer conservator consultant contractor contributor controller coo cook
    coordinator copywriter counsel counsellor counselor cto curator dean dentist designer developer director
    doctor driver ecologist economist editor educator electrician engineer executive facilitator fellow founder
    freelancer gardener generalist guide head illustrator inspector instructor intern internship journalist
    lawyer lead leader lecturer librarian maintainer manager marketer mechanic member mentor midwife musician
    nurse officer operator organiser organizer owner paralegal paramedic partner pharmacist photographer
    physician pilot planner postdoc practitioner president principal producer professor programmer receptionist
    recruiter registrar reporter representative researcher resident scholar scientist secretary server solicitor
    specialist sre steward strategist student supervisor surgeon surveyor swe teacher technician tester
    therapist trainee trainer translator treasurer trustee tutor volunteer vp waiter waitress worker writer"""
)
_SENIORITY = _words("senior junior sr jr staff graduate freelance visiting deputy acting")
DEGREES = _words(
    """ba bs bsc beng btech bfa bba bed bcom barch bsn be llb ma ms msc meng mtech mfa mba med mres mphil mph mla march
    msw llm jd md phd dphil edd pgce pgdip hnd hnc btec gcse gcses ib aa aas bachelor bachelors master masters doctor
    doctorate diploma degree certificate levels baccalaureate abitur licence associate foundation"""
)
SCHOOLS = _words(
    """university université universität universidad università universiteit college school institute institut academy
    polytechnic conservatory conservatoire école hochschule gymnasium lycée bootcamp mit eth"""
)
COMPANY_ENDINGS = _words("inc ltd llc llp plc gmbh ag sa bv co corp pty limited")
_ORGANISATIONS = SCHOOLS | COMPANY_ENDINGS | _words(
    """agency association bank centre center clinic company corporation council department foundation group
    hospital labs laboratory ministry museum partners services society solutions studio studios systems
    technologies trust"""
)  # fmt: skip
_NO_NAME = _words(
    """curriculum vitae resume résumé cv application portfolio blog site website theme home page my the welcome
    hugo astro europass"""
)
_PARTICLES = _words("de da di del della van von der den la le bin al el y dos du ter")


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub(r"[.'’]", "", text.lower()))


def rank_as_title(text: str) -> int:
    """Above zero for what reads as a job title or a degree, below zero for an organisation."""
    words = words_of(re.split(r"\(| of ", text)[0])  # a head of department is no department
    if not words:
        return 0
    is_role = [word in _ROLES or word.endswith("ologist") for word in words]
    as_title = is_role[-1] + 2 * any(is_role) + (words[0] in _SENIORITY) + 3 * (words[0] in DEGREES)
    return as_title - 2 * (words[-1] in _ORGANISATIONS) - any(word in _ORGANISATIONS for word in words)


def is_place(text: str) -> bool:
    """ "Leeds, UK", "Portugal" or "Remote"."""
    *towns, region = (part.strip() for part in text.split(","))
    if len(towns) > 2 or any(len(town.split()) > 3 or rank_as_title(town) or not town[:1].isupper() for town in towns):
        return False
    known = is_state_or_country(region) and (bool(towns) or len(region) > 2)
    return known or (not towns and region.lower() in ("remote", "hybrid", "online"))


def is_name(text: str) -> bool:
    """Whether this could be a person's name and nothing else."""
    words = text.split()
    return (
        2 <= len(words) <= 5
        and re.fullmatch(r"(?:[^\W\d_]|[ .'’()\"-])+", text) is not None
        and all(not word[0].islower() or word in _PARTICLES for word in words)
        and not _NO_NAME & set(words_of(text))
    )
