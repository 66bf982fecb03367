"""Builds the real parts and connects them."""
