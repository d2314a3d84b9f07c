# Godtime's events and omens. Write your own in the same way, and add them with /community events.
#
# Each starts with "- trouble:", "- windfall:", "- opening:" or "- omen:", and its text.
# An opening is only read out. One that can be answered is written as a dilemma.
# In the text, $name is the community, $rival is a cult, and $myth is a myth.
#
#   name      what a trouble is called
#   kind      of a trouble or an omen: disaster, raids, bad spirits, a god's silence or Chaos
#   brings    of a windfall: people, Funds, Mythic or relief
#   bodes     of an omen: ill or well
#   befalls   clans or cults, if not both
#   seasons   Sea, Fire, Earth, Dark or Storm, if not all

# Troubles

- trouble: The barley of $name comes up black at the root, and smells of wet iron.
  name: Black Rust
  kind: disaster
  seasons: Sea, Fire, Earth
- trouble: The clouds go round the lands of $name as if they had been told to.
  name: Drought
  kind: disaster
  seasons: Fire, Earth
- trouble: The river leaves its bed in the night, and lies down in the fields of $name.
  name: Floodwater
  kind: disaster
  seasons: Sea, Storm
- trouble: The cattle of $name stand with their heads low, and will not be milked.
  name: Murrain
  kind: disaster
  befalls: clans
- trouble: The winter stores of $name are opened, and found to be mostly mice.
  name: Hunger
  kind: disaster
  seasons: Dark, Storm
- trouble: A pilgrim coughs through the rites of $name. By Godsday so does the choir.
  name: Pilgrim's Cough
  kind: disaster
  befalls: cults
- trouble: The ground shrugs under $name, and every well turns to mud.
  name: Fouled Wells
  kind: disaster

- trouble: Outlaws have roofed the old hill fort, and are living very well off $name.
  name: Hill Outlaws
  kind: raids
- trouble: Trolls have found the pastures of $name. They eat the sheep, and then the fences.
  name: Night Feasters
  kind: raids
  seasons: Earth, Dark, Storm
- trouble: Boar riders come down on the outlying steads of $name, and leave nothing that can be carried.
  name: Tusk Riders
  kind: raids
  befalls: clans
- trouble: A company of spears that nobody has paid is collecting its wages from $name.
  name: Unpaid Spears
  kind: raids
- trouble: Those who take the road to the holy place of $name arrive barefoot, or not at all.
  name: Road Thieves
  kind: raids
  befalls: cults
- trouble: A killing that $name had long forgotten has been remembered by six grown sons.
  name: Blood Feud
  kind: raids

- trouble: Somebody of $name has ploughed into a barrow. Its owner now comes to supper.
  name: Barrow Guests
  kind: bad spirits
  befalls: clans
- trouble: Everyone in $name has the same dream, and wakes more tired than they lay down.
  name: Grey Dreams
  kind: bad spirits
- trouble: Something at the ford calls the children of $name by their names.
  name: Ford Voices
  kind: bad spirits
- trouble: The hearths of $name burn blue, and give no heat.
  name: Cold Hearths
  kind: bad spirits
  seasons: Dark, Storm
- trouble: A dead priest of $name has come back to correct the liturgy, and will not stop.
  name: Restless Elders
  kind: bad spirits
  befalls: cults
- trouble: A spirit of quarrels has moved in with $name. Brothers draw knives over a spoon.
  name: Spite
  kind: bad spirits

- trouble: The smoke of every sacrifice that $name offers creeps along the floor, and out at the door.
  name: Refused Offerings
  kind: a god's silence
- trouble: The diviners of $name cast the bones nine times. They come up blank on every side.
  name: Blank Bones
  kind: a god's silence
- trouble: One morning the god's image is found with its face to the wall. Nobody in $name can turn it.
  name: Divine Displeasure
  kind: a god's silence
  befalls: cults
- trouble: The ancestors of $name are called to the feast, and their cups stay full.
  name: Absent Ancestors
  kind: a god's silence
  befalls: clans
- trouble: The young of $name go out to be initiated, wait all night, and come home children.
  name: Closed Paths
  kind: a god's silence

- trouble: The ewes of $name drop lambs with hands. There are broo in the hills.
  name: Broo Spoor
  kind: Chaos
  seasons: Sea, Fire
- trouble: A pond on the land of $name has begun to move uphill, and there is nothing alive behind it.
  name: Gorp
  kind: Chaos
- trouble: Well-liked people of $name keep going missing, and somebody is looking very well fed.
  name: Hidden Ogres
  kind: Chaos
- trouble: There is a small hole in the floor of the sanctuary of $name. Coins that fall in are pushed back out, with interest.
  name: Hungry Tunnels
  kind: Chaos
  befalls: cults
- trouble: The trees on the border of $name have put out teeth in the place of buds.
  name: Wrong Growth
  kind: Chaos

# Windfalls

- windfall: Families from a burnt valley ask $name for a roof, and bring their own tools.
  brings: people
- windfall: It is a year of twins in $name, and all of them thrive.
  brings: people
  befalls: clans
- windfall: Kin whom $name gave up for dead walk in, with spouses and strange hats.
  brings: people
  befalls: clans
- windfall: A stammering novice of $name stands up at market, and speaks until the stalls are empty.
  brings: people
  befalls: cults
- windfall: A child who was drowned sits up at a prayer of $name. Her whole village takes the vows.
  brings: people
  befalls: cults
- windfall: The harvest feast of $name is so good that several of the guests marry in order to stay.
  brings: people
  seasons: Earth, Dark
- windfall: A warband loses its lord, and lays its spears at the door of $name.
  brings: people
- windfall: A miser dies, and leaves everything to $name in order to annoy his nephews.
  brings: Funds
- windfall: Digging a new privy, the novices of $name strike a jar of old silver.
  brings: Funds
- windfall: A trader who made a rash vow in a storm turns up at the gate of $name, and keeps it.
  brings: Funds
- windfall: A queen's toothache ends at the altar of $name. She is very grateful.
  brings: Funds
- windfall: An old woman of $name remembers a verse that has been left out for three generations.
  brings: Mythic
- windfall: At the rites of $name there is one more dancer than there are masks.
  brings: Mythic
- windfall: Lightning opens a cave behind the holy place of $name. The paintings in it are still wet.
  brings: Mythic
- windfall: A wandering healer stays a week with $name, takes no pay, and leaves no footprints.
  brings: relief
- windfall: The neighbours of $name come over the hill with carts and spades, and do not mention old quarrels.
  brings: relief
- windfall: A child of $name asks the one question that the elders had not thought of.
  brings: relief
- windfall: An old debt is paid to $name, on the very day that it is most needed.
  brings: relief

# Omens

- omen: The first furrow of the rites turns up salt.
  kind: disaster
  bodes: ill
- omen: The last sheaf of the old year is found to have sprouted on its nail.
  kind: disaster
  bodes: well
- omen: Ravens sit along every boundary wall, and will not be shooed.
  kind: raids
  bodes: ill
- omen: A spider has woven the temple's spears together, and nobody has the heart to part them.
  kind: raids
  bodes: well
- omen: When the dead are sent home from the feast, fewer leave than came.
  kind: bad spirits
  bodes: ill
- omen: The dogs sleep through the whole night of ghosts.
  kind: bad spirits
  bodes: well
- omen: The new fire takes eleven tries to light.
  kind: a god's silence
  bodes: ill
- omen: Every bell and shield in the land hums at dawn, with nobody near.
  kind: a god's silence
  bodes: well
- omen: In the sacred play, the dancer who wears the Devil's mask can't get it off.
  kind: Chaos
  bodes: ill
- omen: The net is cast in the sacred play, and for once not a strand of it breaks.
  kind: Chaos
  bodes: well
- omen: A star that nobody can name rises for one night. The wise agree that it means change.
- omen: The sacrificial bull walks to the altar by itself, looks at each of the heroes, and sighs.
