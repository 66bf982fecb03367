"""Items and dates, one reader per format, the writer and the checks."""
