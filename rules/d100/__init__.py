"""Percentile rolls: the base game that the heroquest rules lean on."""
