"""The catalogue of spells, which both worlds and the sheet readers use."""
