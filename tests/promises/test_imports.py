"""No two files of `bot` import one another, by any route, even just for their types."""

from graphlib import TopologicalSorter

import grimp


def test_the_bots_files_import_in_no_circle():
    graph = grimp.build_graph("bot", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("bot.services") < order.index("bot.play") < order.index("bot.client")
