"""Hooks let one game follow what another does, without being imported by it."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Hook(Generic[P]):
    """Functions that run inside the action that calls the hook."""

    def __init__(self) -> None:
        self._followers: list[Callable[P, None]] = []

    def follow(self, function: Callable[P, None]) -> Callable[P, None]:
        # In order of name, so that the order of the dice never depends on the order of imports.
        self._followers.append(function)
        self._followers.sort(key=lambda each: (each.__module__, each.__name__))
        return function

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for function in self._followers:
            function(*args, **kwargs)
