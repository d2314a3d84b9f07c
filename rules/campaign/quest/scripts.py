"""What a myth has written for a challenge, as far as the challenge needs to know."""

from abc import ABC, abstractmethod

from rules.myths.approaches import Approach
from rules.sheets.character import Character


class Script(ABC):
    """A challenge's approaches and its foe's lines, with a memory of which have been used."""

    @abstractmethod
    def written(self, step: int | None) -> list[Approach]:
        """List the approaches to a contest's step or, with None, to the challenge itself."""

    @abstractmethod
    def is_open(self, approach: Approach) -> bool:
        """Say whether an approach's condition holds, and it has not been used up."""

    @abstractmethod
    def take(self, approach: Approach | None) -> None:
        """Note the approach of the roll that is about to be made, or that it has none."""

    @abstractmethod
    def last(self) -> Approach | None:
        """Give the approach of the latest roll."""

    @abstractmethod
    def settle(self, hero: Character, *, won: bool) -> None:
        """Tell and apply what follows from the latest roll's approach."""

    @abstractmethod
    def open_round(self) -> None:
        """Speak the foe's next line."""

    @abstractmethod
    def filled(self, text: str) -> str:
        """Fill in the names that one of the challenge's texts quotes."""
