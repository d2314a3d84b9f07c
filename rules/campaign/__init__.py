"""The async layer: one function for each thing that a person does, each in one transaction."""
