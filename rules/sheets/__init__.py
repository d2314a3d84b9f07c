"""Characters, their sheets, and the files that sheets come in."""
