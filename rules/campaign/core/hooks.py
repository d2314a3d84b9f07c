"""Hooks, by which a higher layer follows what a lower one does without being imported by it.

A hook is declared as a function, whose signature is all that counts. `rules.campaign.followers`
lists what follows each, in order. They run inside the action that calls the hook.
"""

from collections.abc import Callable, Iterable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


class _Followed(Generic[P, R]):
    def __init__(self, signature: Callable[P, R]) -> None:
        self._followers: tuple[Callable[P, R], ...] = ()

    def is_followed_by(self, *followers: Callable[P, R]) -> None:
        """Name all of its followers, in the order in which they run."""
        assert not self._followers, "a hook's followers are listed in one place"
        self._followers = followers


class Hook(_Followed[P, None]):
    """A hook that tells its followers of something that has happened."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for follower in self._followers:
            follower(*args, **kwargs)


class Poll(_Followed[P, Iterable[T]]):
    """A hook that asks its followers a question, and returns all their answers in one list."""

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        return [each for follower in self._followers for each in follower(*args, **kwargs)]
