"""The campaign layer: a step for each thing that a person does, each run in one transaction."""
