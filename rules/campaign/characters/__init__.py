"""Characters: which one a person means, their sheets, and their Hero Points."""
