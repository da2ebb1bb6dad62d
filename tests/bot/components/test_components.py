"""Bringing your own components: the folder, the files as people save them, and play with them."""

import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.components import BadComponents, load_components, trials
from engines import GAMES
from tests.bot.players import turn_by_controls
from tests.bot.server import text
from tests.renderers.system_fonts import installed

CAMPER = GAMES["happy-camper"]
SEEDS = {game.id: game.read_seed("components.toml") for game in GAMES.values()}
SHIPPED = SEEDS[CAMPER.id]
# The printed cards alone, and a few typed in.
OWNERS = (
    SHIPPED[: SHIPPED.index('[[gadgets]]\nname = "Pickaxe"')].replace('"house"', '"printed"')
    + """
[[gadgets]]
Name = “Волшебная удочка”
Source = “Printed”
Copies = "3"
Where = "Anywhere"
Effect = { do = "Gain", gives = ["Food", "Choice"] }

[[badges]]
name = "テント, pitched {quickly}"
source = "printed"
starter = True
points = 7
condition = { have = "tents", count = 1 }
"""
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards").mkdir()
    return tmp_path / "cards"


def saved(folder, toml, name="happy-camper.toml", encoding="utf-8"):
    (folder / name).write_bytes(toml.encode(encoding))
    return folder


def counselor(*arguments):
    return CliRunner().invoke(app, ["components", *map(str, arguments)])


def test_saved_games_know_the_shipped_sets_by_these_digests():
    assert {game.id: game.components.digest for game in GAMES.values()} == {
        "summer-camp": "005e079aa87051021ea09f5415b7b4ea",
        "happy-camper": "2565baa77188bf8ad8c090c064536f83",
        "camp-blood": "52369b36e339be4c5ec7a0b5463216eb",
    }


def test_exported_files_are_the_shipped_sets_and_edits_are_never_overwritten(tmp_path):
    folder = tmp_path / "new" / "cards"
    assert counselor("export", folder).stdout.count("Wrote") == 3
    assert load_components(folder) == {game.id: game.components for game in GAMES.values()}
    assert counselor("check", folder).stdout.count("is unchanged") == 3

    (folder / "camp-blood.toml").unlink()
    mine = (folder / "happy-camper.toml").rename(folder / "Happy Camper.txt")
    mine.write_text("half done")
    said = counselor("export", folder).stdout

    assert (said.count("Wrote"), said.count("Kept"), mine.read_text()) == (1, 2, "half done")
    assert len(list(folder.iterdir())) == 3


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_encoding_gives_the_same_digest(folder, encoding):
    toml = f"```toml\n# café\n{SHIPPED}```".replace('"Canoe"', "“Canoe”").replace("\n", "\r\n")
    assert load_components(saved(folder, toml, encoding=encoding)) == {CAMPER.id: CAMPER.components}


@pytest.mark.parametrize(
    ("pattern", "typed"),
    [
        (r"\w+(?= = )|(?m:^\[.*)", lambda found: found[0].upper().replace("_", "-")),
        (r'"[a-z-]+"', lambda found: found[0].title().replace("-", " ")),
        (r'"[A-F]\d"', lambda found: found[0].lower()),
        (r'"([^"\n]*)"', '" \\1\xa0"'),
        (r'"([^"\n]*)"', r"“\1”"),
        (r'"([^"\n]*)"', r'"\1”'),
        (r'"([^"\n]*)"', r"‘\1’"),
        (r"(?<== )(\d+|true)", r'"\1"'),
        (r"(?<== )(\d+)", r"\1.0"),
        ("true", "TRUE"),
        ("'", "’"),
        ("printed", "ｐｒｉｎｔｅｄ"),
    ],
)
def test_any_spelling_gives_the_same_digest(game, pattern, typed):
    toml = re.sub(pattern, typed, SEEDS[game])
    assert GAMES[game].components_type.read_toml(toml) == GAMES[game].components


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("copies = 2", "copies = true", "gadgets.Lumber Axe.copies: .* whole number"),
        ("copies = 2", "copies = 1.5", "gadgets.Lumber Axe.copies: .* whole number"),
        ("copies = 2", 'copies = "-2"', "Lumber Axe.copies: .* greater than"),
        ("copies = 2", f"copies = {'9' * 900}", "Lumber Axe.copies: .* less than or equal to 40"),
        ("copies = 2", f"copies = {'9' * 5000}", r"Line \d+ is longer than 1,000"),
        ("copies = 2", "copeis = 2", r"Lumber Axe.copeis: .* Did you mean copies\?"),
        ("copies = 2", "copies = 2\nCopies = 3", "Lumber Axe.Copies: .* another way"),
        ('"Canoe"', "Canoe", r"at line \d+.*name = Canoe.*quotation marks"),
        ('[[gadgets]]\nname = "Canoe"', 'name = "Canoe"', r"at line \d+.*heading"),
        ('["choice"]', '"choice"', "areas.F6.gives: It should be a list"),
        ('["choice"]', "[\n" * 20 + "]\n" * 20, "nested more than 12 deep"),
        ('["choice"]', "[\n" * 5000 + "]\n" * 5000, "nested more than 12 deep"),
        ("[numbers]", "#\n" * 50_000, "larger than the limit of 100 KB"),
        (SHIPPED, "", "numbers: It is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_file(folder, old, new, said):
    with pytest.raises(BadComponents, match=rf"(?s)happy-camper\.toml.*{said}"):
        load_components(saved(folder, SHIPPED.replace(old, new, 1), encoding="cp1252"))


def test_camp_bloods_threats_need_names_of_their_own(folder):
    toml = SEEDS["camp-blood"].replace("the Shack", "The machete")
    with pytest.raises(BadComponents, match="spades: Each needs a name of its own"):
        load_components(saved(folder, toml, "camp-blood.toml"))


@pytest.mark.parametrize("name", ["happy_camper.toml.txt", "Happy Camper.TOML", "HappyCamper.txt"])
def test_a_file_is_known_by_any_spelling_of_its_name(folder, name):
    assert list(load_components(saved(folder, SHIPPED, name))) == [CAMPER.id]


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ([], "has no summer-camp.toml, happy-camper.toml or camp-blood.toml"),
        (["hapy-camper.toml"], "hapy-camper.toml is not read. Save it as .*happy-camper.toml"),
        (["happy-camper (1).toml"], "is not read. Save it as .*happy-camper.toml"),
        (["happy-camper.docx"], "is not read. Save it as .*happy-camper.toml"),
        (["happy-camper.toml", "mine.toml"], "mine.toml is not read. Call it summer-camp.toml or"),
        (["happy-camper.toml", "happy-camper.toml.txt"], "both for Happy Camper"),
    ],
)
def test_a_file_that_would_go_unread_is_refused(folder, names, said):
    for name in names:
        saved(folder, SHIPPED, name)
    with pytest.raises(BadComponents, match=said):
        load_components(folder)


def test_backups_and_notes_are_only_warned_of(folder, caplog):
    for name in ("happy-camper.toml", "happy-camper.toml.bak", "notes.md", ".DS_Store"):
        saved(folder, SHIPPED, name)
    assert list(load_components(folder)) == [CAMPER.id]
    assert [record.args[0].name for record in caplog.records] == [
        "happy-camper.toml.bak",
        "notes.md",
    ]


def test_a_missing_folder_is_named(folder):
    result = counselor("check", folder / "gone")
    assert (result.exit_code, result.stderr) == (1, f"There is no folder {folder / 'gone'}.\n")


def test_check_reports_on_every_file(folder):
    saved(folder, SHIPPED.replace("copies = 2", "copies = 0", 1))
    saved(folder, SEEDS["camp-blood"].replace("bodies = 3", "bodies = 9"), "camp-blood.toml")

    result = counselor("check", folder)

    assert result.exit_code == 1
    assert "happy-camper.toml: gadgets.Lumber Axe: a card needs either" in result.stderr
    assert "camp-blood.toml: insanity.bodies: " in result.stderr
    assert "COUNSELOR_COMPONENTS" not in result.stdout


def test_check_gives_up_on_a_game_that_does_not_end(folder, monkeypatch):
    monkeypatch.setattr(trials, "MOST_MOVES", 5)
    result = counselor("check", saved(folder, OWNERS))
    assert result.exit_code == 1
    assert "In a game of 2 random computers, play had not ended after 5 moves." in result.stderr


def test_check_names_a_picture_that_cannot_be_drawn(folder, monkeypatch):
    monkeypatch.setattr("renderers.happy_camper.board", lambda *_: 1 / 0)
    result = counselor("check", saved(folder, OWNERS))
    assert result.exit_code == 1
    assert "random computers, it failed with ZeroDivisionError" in result.stderr


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "toml", "said"),
    [
        (CAMPER.id, OWNERS, "boxes for letters in テント, pitched {quickly}. "),
        ("summer-camp", SEEDS["summer-camp"].replace("hand = 5", "hand = 10"), "works: 6 games"),
        ("camp-blood", SEEDS["camp-blood"].replace("Crazy Ralph", "Ёж"), "works: 4 games"),
    ],
    ids=lambda value: value[:12],
)
def test_check_plays_an_edited_set(folder, game, toml, said):
    with installed([]):
        result = counselor("check", saved(folder, toml, f"{game}.toml"), "--games", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    assert said in result.stdout
    assert f"COUNSELOR_COMPONENTS={folder}" in result.stdout


async def test_new_games_get_an_owners_cards_and_each_game_keeps_its_own(server, folder):
    old = await server.game(server.ann, server.bob, game=CAMPER.id)
    await server.restart(components=load_components(saved(folder, OWNERS)))
    lobby = await server.lobby(server.member("Eve"), game=CAMPER.id)
    new = await server.game(server.cat, server.dan, game=CAMPER.id)

    assert "House cards" not in text(lobby.card)
    scores = await server.press(server.ann, await old.panel(server.ann), "Scores")
    assert "Tent Pitching, for 1 point" in text(scores)
    await server.restart()  # as if the folder had been lost
    assert "3 in the deck" in text(await server.slash(server.cat, "rules", topic="волшебная"))
    while not any("earned テント, pitched {quickly}: 7 points" in m.content for m in new.story):
        who = await new.awaited()
        await turn_by_controls(new, who, await new.panel(who))

    assert (await old.view()).components == CAMPER.components
    assert max(camper.score for camper in (await new.view()).view.campers) >= 7
