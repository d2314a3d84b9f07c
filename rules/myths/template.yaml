name: The Borrowed Fire
summary: When the hearths went out, somebody had to go and ask the mountain.
roles: The Asker, The Carrier

stations:
  - name: The Cold Slope
    text: >
      The wind has teeth here. Far above you,
      a red door stands open in the rock.
    notes: Whoever fails arrives numb, but arrives.
    roll: Fire or Movement
    harm: MP

  - name: The Red Door
    text: An old smith fills the doorway. "Nobody ever brings it back," he says.
    notes: He wants to be thanked. Give +20 to anyone who thinks of it.
    lead: The Asker
    opponent:
      name: The Smith
      strength: strong
    combat: DP
    won: The Way Down
    lost: The Back Stair

  - name: The Back Stair
    text: There is a crack behind the forge, just wide enough for a thief.
    contest:
      - Squeeze through the crack
      - Lift a coal from under the hammer
      - Outrun the shouting
    lost: end

  - name: The Way Down
    text: You carry the coal home in a horn, and light [2D6] hearths before dawn.
    rest: short
