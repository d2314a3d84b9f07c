"""The saga: a clan to lead, its dilemmas, and its doom. All of it is house rules."""
