"""Modellene, dataene og øvelsene i «Maskinlæring fra bunnen»."""
