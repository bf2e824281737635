"""Én fil med øvelser for hver leksjon."""
