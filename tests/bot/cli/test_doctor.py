"""``counselor doctor``, against the stub."""

import re
import shutil
import sys
from types import SimpleNamespace

import pytest

from renderers.kit import caches, fonts
from tests.bot.loopback import payloads
from tests.bot.loopback.stub import TOKEN
from tests.bot.portal import INVITE, command, dead_address, offline, portal
from tests.renderers.system_fonts import installed, noto

WELL = dict.fromkeys(["Settings", "Database", "Fonts", "Components", "Token"], "ok")
WELL["Voice"] = "skipped"


@pytest.fixture(autouse=True)
async def stub(tmp_path, monkeypatch):
    async with portal(tmp_path, monkeypatch) as stub:
        yield stub


async def doctor(**settings):
    """Each check's last verdict, and all that was said."""
    result = await command("doctor", **{"DISCORD_TOKEN": TOKEN, **settings})
    rows = re.findall(r"^(ok|WARNING|FAILED|skipped) +(\w+)", result.output, re.MULTILINE)
    verdicts = {subject: verdict for verdict, subject in rows}
    assert result.exit_code == ("FAILED" in verdicts.values())
    assert TOKEN not in result.output
    verdicts.pop("Names")  # it depends on the computer's own fonts
    return verdicts, result.output


async def test_a_new_installation_is_well_and_is_left_untouched(tmp_path, stub):
    verdicts, said = await doctor()

    assert verdicts == WELL
    assert INVITE in said
    assert not list(tmp_path.iterdir())
    assert all(call.startswith("GET ") for call in stub.seen)


async def test_one_failure_does_not_hide_the_others(tmp_path):
    (tmp_path / "counselor.db").write_text("Not a database. " * 100)

    verdicts, said = await doctor(COUNSELOR_COMPONENTS="nowhere", DISCORD_TOKEN="a.wrong.token")

    assert verdicts == WELL | dict.fromkeys(["Database", "Components", "Token"], "FAILED")
    for words in ("counselor.db", "nowhere", "Discord refused", "counselor setup"):
        assert words in said
    assert "a.wrong.token" not in said


async def test_a_bad_setting_is_named():
    verdicts, said = await doctor(COUNSELOR_LOG_LEVEL="loud")

    assert (verdicts["Settings"], verdicts["Fonts"]) == ("FAILED", "ok")
    assert "COUNSELOR_LOG_LEVEL" in said


async def test_a_missing_token_is_not_sent_to_discord(stub):
    verdicts, said = await doctor(DISCORD_TOKEN="")

    assert verdicts == WELL | {"Token": "FAILED"}
    assert "DISCORD_TOKEN is not set" in said
    assert not stub.seen


async def test_being_offline_is_not_blamed_on_the_token():
    with offline():
        verdicts, said = await doctor()

    assert verdicts == WELL | {"Token": "FAILED"}
    assert "internet connection" in said
    assert "counselor setup" not in said


@pytest.mark.parametrize(
    ("key", "value", "cure"),
    [
        ("interactions_endpoint_url", "https://example.com", "empty Interactions Endpoint URL"),
        ("bot_require_code_grant", True, "turn off Requires OAuth2 Code Grant"),
        ("integration_types_config", {"1": {}}, "tick Guild Install"),
    ],
)
async def test_a_setting_in_the_portal_that_breaks_the_bot(key, value, cure, monkeypatch):
    monkeypatch.setitem(payloads.APPLICATION, key, value)

    verdicts, said = await doctor()

    assert verdicts == WELL | {"Token": "FAILED"}
    assert cure in said


async def test_a_database_password_is_never_shown():
    with dead_address() as address:
        verdicts, said = await doctor(DATABASE_URL=f"postgres://camp:hunter2@{address}/games")

    assert verdicts == WELL | {"Database": "FAILED"}
    assert "hunter2" not in said
    assert "broke" not in said


async def test_a_wiped_disk_is_a_warning(tmp_path, empty_database):
    shutil.copy(empty_database, tmp_path / "counselor.db")

    verdicts, said = await doctor(DYNO="worker.1")

    assert verdicts == WELL | {"Database": "WARNING"}
    assert "EVERY GAME WILL BE LOST" in said


async def test_a_damaged_font_is_named(tmp_path, monkeypatch):
    (tmp_path / "icons.ttf").write_text("Not a font")
    monkeypatch.setattr(fonts, "MDI7", SimpleNamespace(__font_file__=str(tmp_path / "icons.ttf")))
    caches.MASKS.clear()
    fonts._font.cache_clear()

    verdicts, said = await doctor()

    assert verdicts == WELL | {"Fonts": "FAILED"}
    assert "Missing or damaged: Material Design Icons." in said


async def test_names_in_every_script_can_be_drawn():
    with installed(noto()):
        _, said = await doctor()

    assert re.search("ok +Names +Pictures can show Greek, Arabic", said)


async def test_it_says_what_to_install_for_other_scripts():
    with installed([], shaping=False):
        _, said = await doctor()

    assert re.search("WARNING +Names +No font was found for Greek, Arabic", said)
    assert "FriBiDi is missing" in said
    if sys.platform == "linux":
        assert "fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji libfribidi0" in said


async def test_it_asks_only_for_the_fonts_that_are_missing():
    with installed([path for path in noto() if "CJK" not in path.name]):
        _, said = await doctor()

    assert "No font was found for Chinese, Japanese and Korean." in said
    assert not re.search("noto-core|emoji|fribidi", said)


async def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "renderers.kit.fonts")
    monkeypatch.setitem(sys.modules, "fontpkg", None)

    verdicts, said = await doctor()

    assert verdicts == WELL | {"Fonts": "FAILED"}
    assert "fontpkg is not installed" in said


async def test_a_setting_that_is_not_used_is_one_warning(tmp_path):
    (tmp_path / ".env").write_text("COLOUR=green")

    verdicts, said = await doctor()

    assert verdicts == WELL | {"Settings": "WARNING"}
    assert said.count("line 1, COLOUR") == 1


async def test_it_survives_a_windows_code_page(monkeypatch):
    monkeypatch.setitem(payloads.APPLICATION, "name", "Café ⛺")

    verdicts, said = await doctor(charset="cp437")

    assert verdicts == WELL
    assert "It is Café ?'s." in said
