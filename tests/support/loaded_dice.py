"""Dice that show what a test tells them to."""

from collections import deque
from random import Random

from rules.dice import Dice


class Loaded(Random):
    """Shows the loaded faces in order. Past them it rolls from a seed, or fails if strict."""

    def __new__(cls, *faces, strict=False):
        return super().__new__(cls)

    def __init__(self, *faces, strict=False):
        super().__init__(1625)
        self.faces = deque(faces)
        self.strict = strict

    def load(self, *faces):
        assert not self.faces, f"the dice {list(self.faces)} were never rolled"
        self.faces.extend(faces)

    def randint(self, a, b):
        if not self.faces:
            assert not self.strict, f"a D{b} was rolled that the test did not expect"
            return super().randint(a, b)
        face = self.faces.popleft()
        assert a <= face <= b, f"a D{b} can't show {face}"
        return face


def loaded(*faces):
    """`Dice` for a pure rule: exactly these faces, and no more."""
    return Dice(Loaded(*faces, strict=True))
