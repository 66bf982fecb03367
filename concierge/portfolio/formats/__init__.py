"""One reader per format. Each turns a file into the part of a portfolio that it holds."""
