"""Turns the pages in docs/ into the site. CONTRIBUTING.md describes the stages."""
