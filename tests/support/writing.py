"""Writing a myth as a GM does, through the editor's buttons and forms alone."""

NAME = "The Heron's Toll"
FACT = "spared the heron"
WAITING = "The heron remembers you, and stands aside."


async def write_myth(gm, name=NAME):
    """Write a small branching myth and put it in the library. Returns the editor's card.

    The Ford calls for Air, and then offers two choices. "Spare it" sets FACT, which is lasting,
    and leads to The Far Bank; "Drive it off" leads to The Marsh. Both end the myth. Once FACT is
    so, The Ford adds WAITING and +20.
    """
    card = await gm("myth new", name=name)
    ford = await gm.do(card, "Add a station", name="The Ford", text="A heron bars the way.")
    await gm.do(ford, "Rolls", roll="Air")
    bank = await gm.do(ford, "Add a station", name="The Far Bank", text="You are across.")
    await gm.do(bank, "Ways on", otherwise="The end")
    await gm.do(bank, "Add a station", name="The Marsh", text="You wade home the long way.")
    card = await gm.do(card, "The whole myth", "1. The Ford")
    await gm.do(card, "New choice", choice="Spare it", leads_to="The Far Bank", sets=FACT)
    await gm.do(card, "New choice", choice="Drive it off", leads_to="The Marsh")
    await gm.do(card, "New addition", when=FACT, text=WAITING, modifier="+20")
    await gm.do(card, "The whole myth", "Power, depth", power="1", lasting=[FACT])
    return await gm.click(card, "Put it in the library")
