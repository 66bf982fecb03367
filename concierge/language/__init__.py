"""The trained reader of what visitors say and adverts ask for. It knows nothing of any portfolio."""
