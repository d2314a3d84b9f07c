"""Each module here has `run() -> list[str]`, and compares its figures within one run."""
