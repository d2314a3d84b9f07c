"""An outcome that several roles share is given once to a hero who plays them all."""

SWARM = """
roles: Liner, Climber, Brewer, Child
stations:
  - name: The Hive
    outcomes:
      - {name: stung, default: yes, roles: [Liner, Climber, Brewer, Child], changes: {POW: -2}}
"""


def power(table, name):
    return table.record("character", name)["sheet"]["characteristics"]["POW"]


async def test_the_same_for_everybody_is_once_for_each_hero(table, embark, choose):
    await embark(SWARM)
    await choose("Enter")
    await choose("All 2: stung")
    assert (power(table, "Orla"), power(table, "Bran")) == (13, 13)


async def test_a_guided_quest_gives_it_once_too(heroes):
    await heroes.gm("myth upload", file=("m.yaml", f"name: Trial\n{SWARM}".encode()))
    await heroes.gm("quest start", myth="Trial", power=1, guided=True)
    await heroes.ann("quest join")
    await heroes.gm("quest ceremony", dice=[5])
    assert power(heroes, "Orla") == 13
