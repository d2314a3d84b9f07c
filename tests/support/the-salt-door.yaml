name: The Salt Door
summary: Somebody borrowed the rain, and somebody must ask for it back.
power: 1
mends: disaster
roles:
  - name: The Lender
  - name: The Cat
    lines:
      The Well: '"I could sleep here," says the Cat, and does.'
endings:
  - title: The Rain That Was Shared
    when: The Hall was won; not woke the house
    epilogue: It rains on both houses, and {the borrower} waves from the door.
    best: yes
    mends: yes
  - title: The Dry Road Home
    epilogue: The sky stays white.
stations:
  - name: The Well
    text: The well is dry, and {The Lender} remembers why.
    onward: Follow the cord
    recap: They began at a dry well.
    questions:
      - name: the borrower
        ask: What do you remember of her?
        of: The Lender
        answers:
          - say: a tall woman
            sets: remembered her
            text: The rope stirs.
          - a child in a hood
    guided:
      spells:
        Farsee: {text: You see a door., sets: saw the door}
  - name: The Door
    text: A door of salt. You said she was {the borrower}.
    recap: {won: They passed a door of salt., lost: A door of salt held them up.}
    approaches:
      - do: Shout it down
        roll: Air
        modifier: +20
        won:
          text: It cracks, and {hero} steps through.
          sets: woke the house
          changes: {MP: -1}
          recap: "{hero} shouted it down."
        lost: It drinks the shout.
      - do: Lick it thin
        roll: Water
        won: It melts.
      - do: Say her name
        roll: Truth
        when: remembered her
  - name: The Stair
    text: The stair goes up.
    contest:
      - text: Find the first tread
        approaches:
          - {do: Feel for it, roll: Earth, won: There it is., lost: Only air.}
          - {do: Leap, roll: Air, once: yes, won: {text: You land., sets: leapt}}
      - {text: Climb, roll: Air}
      - text: Reach the top
        approaches:
          - {do: Crawl, roll: Earth}
          - {do: Leap, roll: Air, once: yes}
  - name: The Hall
    text: The Doorkeeper rises.
    opponent:
      name: The Doorkeeper
      ability: 50
      lines: ['"It was a gift," it says.', '"I remember the ribbon, {hero}."']
      falls: It sits down in its own salt.
      wins: It shows you out.
    combat: DP
    approaches:
      - {do: Argue, roll: Truth, won: It has no answer., lost: It laughs.}
      - do: Roar
        roll: Air
        modifier: +10
        once: yes
        won: {text: The rafters shake., sets: woke the house}
    choices:
      Take the cloud: {to: The Cloud, text: You untie it., recap: They untied the cloud.}
      Go home: The Gate
  - name: The Cloud
    text: It pulls at its halter.
    contest: [Catch it, Calm it, Lead it]
    roll: Air
    gift:
      name: The Halter
      from: Heler
      unique: yes
      again: {name: A Strand of the Halter, description: It smells of rain.}
  - name: The Gate
    text: You know this road now.
    outcomes:
      - {name: the road, default: yes, way back: yes}
