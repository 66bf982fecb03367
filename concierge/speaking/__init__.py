"""Clauses, spoken forms and voices."""
