"""Hooks let one game follow what another does, without being imported by it."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Hook(Generic[P]):
    """Functions that run inside the action that calls the hook."""

    def __init__(self) -> None:
        self._followers: tuple[Callable[P, None], ...] = ()

    def is_followed_by(self, *followers: Callable[P, None]) -> None:
        """Name all of its followers, in the order in which they run."""
        assert not self._followers, "a hook's followers are listed in one place"
        self._followers = followers

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for function in self._followers:
            function(*args, **kwargs)
