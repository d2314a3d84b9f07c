"""What becomes of a myth's stations, choices and changes in its next version."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.myths import contraries
from rules.myths.memory import ChangeKind, MythChange
from rules.myths.myth import Myth
from rules.myths.station import Station
from rules.names import fold


class Renames(NamedTuple):
    """The new names that the editor knows of, by the folded old ones."""

    stations: Mapping[str, str] = {}
    choices: Mapping[tuple[str, str], str] = {}
    """The choices' new labels, by their station's folded name and their old label."""


class NewVersion(NamedTuple):
    """One myth taking the place of another of its name."""

    old: Myth
    new: Myth
    renames: Renames = Renames()

    def station(self, name: str) -> Station | None:
        """Find what an old station has become."""
        return self.new.station(self.renames.stations.get(fold(name), name))

    def change(self, change: MythChange) -> MythChange | None:
        """Give a change in the new version's names, or None if its station or choice is gone."""
        if (station := self.station(change.station)) is None:
            return None
        if change.kind is not ChangeKind.DEPARTURE:
            return change.but(station=station.name)
        if contraries.is_a_result(way := change.words[0]):
            return change.but(station=station.name, text=self._reworded(change.text))
        label = self._choice(change.station, station, way)
        return contraries.departure(self.new, station, label) if label else None

    def _reworded(self, text: str) -> str:
        """Rename the station that is named at the end of a change's text."""
        named = [each.name for each in self.old.stations if text.endswith(f" {each.name}")]
        heir = self.station(old := max(named, key=len, default=""))
        return text.removesuffix(old) + heir.name if heir else text

    def _choice(self, old_name: str, station: Station, label: str) -> str | None:
        """Find a choice's new label. In a file, it is the only new one that leads where it did."""
        known = self.renames.choices.get((fold(old_name), fold(label)), label)
        if same := next((each for each in station.choices if fold(each) == fold(known)), None):
            return same
        was = self.old.station(old_name)
        before = {fold(each): fork for each, fork in was.choices.items()} if was else {}
        if (fork := before.get(fold(label))) is None:
            return None
        heirs = [
            each
            for each, now in station.choices.items()
            if fold(each) not in before and self.new.station(now.to) == self.station(fork.to)
        ]
        return heirs[0] if len(heirs) == 1 else None
