"""Download, verify and convert model files."""
