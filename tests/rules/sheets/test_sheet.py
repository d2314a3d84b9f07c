import pytest
from pydantic import ValidationError

from rules.errors import NotFound, Refusal
from rules.sheets import editing
from rules.sheets.abilities import Kind
from rules.sheets.sheet import Bonus, Sheet, Vital

SHEET = Sheet(
    characteristics={"POW": 12, "CHA": 13, "INT": 9},
    runes={"Air": 80, "Fertility": 65, "Moon": 54},
    passions={"Honour": 80, "Loyalty (clan)": 60, "Loyalty (Sartar)": 70},
    skills={"Worship (Orlanth)": 35, "Cult Lore (Orlanth)": 20, "1H Axe (Battle Axe)": 65},
)


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ("storm", "Air", 80),
        ("Life rune", "Fertility", 65),
        ("power", "POW", 12),
        ("honor", "Honour", 80),
        ("loyalty sartar", "Loyalty (Sartar)", 70),
        ("Cult Rituals", "Worship (Orlanth)", 35),
        ("Lore (cult)", "Cult Lore (Orlanth)", 20),
        ("battle axe", "1H Axe (Battle Axe)", 65),
        ("Mastery", "Mastery", 12),
        ("death", "Death", 0),
        ("Swim", "Swim", 15),
    ],
)
def test_finding_an_ability(typed, name, value):
    found = SHEET.ability(typed)
    assert (found.name, found.value) == (name, value)


@pytest.mark.parametrize("typed", ["Loyalty", "Honuor", "Fertilty", "Worshp"])
def test_doubt_is_refused(typed):
    with pytest.raises(NotFound):
        SHEET.ability(typed)


def test_derived_values():
    assert (SHEET.maximum(Vital.MP), SHEET.maximum(Vital.DP)) == (12, 13)
    assert (SHEET.damage(Vital.MP), SHEET.damage(Vital.DP)) == ("1D6+1", "1D6")
    assert SHEET.but(lunar=True).value("Mastery") == 12 + 10


def test_mastery_starts_at_pow_and_does_not_fall_with_it():
    edited = SHEET.with_ability("POW", 15)
    assert edited.value("Mastery") == 15
    assert edited.lowered(edited.ability("POW"), 3).value("Mastery") == 15


def test_a_loss_takes_the_base_and_never_what_a_gift_adds():
    sheet = SHEET.with_bonus(Bonus(source="gift", ability="Fire", amount=35))
    sheet = sheet.with_bonus(Bonus(source="helm", ability="sky", amount=10, item=True))
    sheet = sheet.with_ability("Fire", 5)
    assert sheet.lowered(sheet.ability("Fire"), 2).value("Fire") == 48
    assert sheet.lowered(sheet.ability("Fire"), 99).value("Fire") == 45


@pytest.mark.parametrize(
    ("what", "value", "check"),
    [
        ("air", "65%", lambda sheet: sheet.runes["Air"] == 65),
        ("air", "−5", lambda sheet: sheet.runes["Air"] == 75),
        ("Hate (Chaos)", "60", lambda sheet: sheet.passions["Hate (Chaos)"] == 60),
        ("Dodge", "40", lambda sheet: sheet.skills["Dodge"] == 40),
        ("magic points", "3", lambda sheet: sheet.current(Vital.MP) == 3),
        ("Maximum DP", "+2", lambda sheet: sheet.maximum(Vital.DP) == 15),
        ("rune points", "3", lambda sheet: (sheet.rune_points, sheet.max_rune_points) == (3, 3)),
        ("spirit damage", "2d6", lambda sheet: sheet.damage(Vital.MP) == "2D6"),
    ],
)
def test_editing(what, value, check):
    assert check(editing.set_value(SHEET, what, value)[0])


@pytest.mark.parametrize(
    ("what", "value"),
    [("Loyalty (clan of Ernalda)", "60"), ("Worship (Ernalda)", "30"), ("Sing", "5")],
)
def test_a_new_ability_beside_a_like_one_is_added_and_changes_no_other(what, value):
    before = SHEET.with_ability("Sling", 40)
    after = editing.set_value(before, what, value)[0]
    assert set(after.abilities()) - set(before.abilities()) == {after.exactly(what)}
    assert set(before.abilities()) <= set(after.abilities())


def test_a_campaign_can_add_a_rune():
    assert editing.set_value(SHEET, "Trade", "50", Kind.RUNE)[0].runes["Trade"] == 50


@pytest.mark.parametrize(("what", "value"), [("Air", "lots"), ("Air", "-81"), ("MP", "13")])
def test_a_bad_value_is_refused(what, value):
    with pytest.raises(Refusal):
        editing.set_value(SHEET, what, value)


def test_no_formula_is_kept_that_could_not_be_read_back():
    with pytest.raises(Refusal, match="at most 200"):
        Sheet(spirit_damage="+".join(["d6"] * 60))


@pytest.mark.parametrize(
    ("what", "command"), [("Hero Points", "/hero set"), ("worshippers", "/hero worshippers")]
)
def test_what_the_gm_grants_does_not_become_a_skill(what, command):
    with pytest.raises(Refusal, match=command):
        editing.set_value(SHEET, what, "3")


def test_bow_is_a_skill_and_not_a_slip_for_pow():
    sheet, _ = editing.set_value(SHEET, "Bow", "40")
    assert (sheet.skills["Bow"], sheet.value("POW")) == (40, 12)
    with pytest.raises(NotFound, match="Did you mean POW"):
        SHEET.ability("PWO")


def test_geases_have_a_limit_like_every_other_list():
    with pytest.raises(ValidationError, match="at most 500"):
        Sheet(geases=("Eat no eggs",) * 501)


def test_a_whole_first_word_does_not_overwrite_a_longer_name():
    sheet = SHEET.with_ability("Sword Dancing", 40)
    with pytest.raises(Refusal, match="Sword Dancing"):
        editing.set_value(sheet, "Sword", "70")
    with pytest.raises(Refusal, match="Sword Dancing"):
        editing.set_value(sheet, "Sword Da", "70")
    assert editing.set_value(sheet, "sword dancing", "70")[0].skills["Sword Dancing"] == 70


SPOKEN = Sheet(
    skills={
        "Shield, Large": 50,
        "Kicks (Kick)": 40,
        "Speak Other Language (Old Tarshite)": 30,
        "1H Swords (Broadsword)": 80,
        "Dagger, Throwing": 35,
        "Craft (Boat)": 70,
        "Battle Axe (1H)": 55,
        "Battle Axe (2H)": 45,
        "Speak Language (Pelorian)": 20,
    }
)


@pytest.mark.parametrize(
    ("said", "value"),
    [
        *[("Large Shield", 50), ("Kick", 40), ("Speak Pelorian", 20), ("Broadsword", 80)],
        *[("broad sword", 80), ("Throwing Dagger", 35), ("two-handed battle axe", 45)],
        *[("Dagger", 15), ("Boat", 5), ("Battle", 10), ("Small Shield", 15)],
    ],
)
def test_a_name_is_found_as_people_say_it_and_never_as_another(said, value):
    assert SPOKEN.ability(said).value == SPOKEN.rating(said).value == value


def test_some_words_of_a_name_find_it_unless_they_fit_two():
    assert SPOKEN.ability("Speak Tarshite").value == 30
    with pytest.raises(NotFound, match="could be"):
        SPOKEN.ability("Battle Axe")


def test_a_spell_has_the_points_after_its_name():
    sheet = Sheet(rune_spells=("Oath 2",), spirit_magic=("Heal (3 pts.)", "Mobility"))
    assert sheet.spells() == [("Oath", 2, True), ("Heal", 3, False), ("Mobility", 1, False)]
    assert [sheet.knows_rune_spell(name) for name in ("oath", "Heal")] == [True, False]
