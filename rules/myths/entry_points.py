"""Where a party comes into the God Time, by where its ceremony was held."""

from enum import StrEnum

from rules.heroquest.quest import Site, Venue


class EntryPoint(StrEnum):
    """The kinds of place from which a party can enter a myth."""

    TEMPLE = "temple"
    SACRED_SITE = "sacred site"
    MAGICAL_ROAD = "magical road"
    SANCTIFIED_PLACE = "sanctified place"


ARRIVAL = {
    EntryPoint.TEMPLE: "The temple opens onto the home of its god.",
    EntryPoint.SACRED_SITE: "The party stands at the sacred site, just before what made it holy.",
    EntryPoint.MAGICAL_ROAD: "The party is on a magical road, which runs swiftly along the myth.",
    EntryPoint.SANCTIFIED_PLACE: "The way in is unstable, and could open onto any myth.",
}

_SITES = {Site.SACRED_SITE: EntryPoint.SACRED_SITE, Site.MAGICAL_ROAD: EntryPoint.MAGICAL_ROAD}


def entry_point(venue: Venue | None, site: Site | None) -> EntryPoint | None:
    """Find where a ceremony leads. A site counts before the venue, and bare ground is unstable."""
    if site:
        return _SITES[site]
    if venue in (Venue.SANCTIFIED, Venue.UNSANCTIFIED):
        return EntryPoint.SANCTIFIED_PLACE
    return EntryPoint.TEMPLE if venue else None
