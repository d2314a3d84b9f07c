"""What keeps the code easy to read."""

import ast
import tomllib
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
GAMES = {"herowars", "will", "cults"}


def test_a_class_name_means_one_thing_in_each_game():
    homes = defaultdict(list)
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")):
        game = next(iter(GAMES & set(path.relative_to(ROOT).parts)), "heroquests")
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(game)
    shared = {name: games for name, games in homes.items() if games[1:]}
    assert len(shared) <= 25
    assert [name for name, games in shared.items() if len(set(games)) < len(games)] == []


def test_the_editors_words_are_for_classes_that_exist():
    tables = tomllib.loads((ROOT / "rules/campaign/myth_editor/forms.toml").read_text("utf-8"))
    classes = {
        node.name
        for path in (*ROOT.glob("rules/myths/*.py"), *ROOT.glob("rules/saga/*.py"))
        for node in ast.parse(path.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    }
    assert set(tables) <= classes
