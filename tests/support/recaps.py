"""Reading what is told of a quest at its end."""


async def chronicle_at_the_end(gm):
    """End the quest, and give the Markdown of the chronicle that its recap offers."""
    book = await gm.click((await gm("quest end")).card("/play shows"), "Chronicle")
    return next(data for name, data in (await book.files()).items() if ".md" in name).decode()
