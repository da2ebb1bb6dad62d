"""The card before its game starts."""

from dataclasses import replace

from bot.model import Pace, Seat, Table, Who
from bot.screens.controls import Action, Control
from bot.screens.game_screens import AnyScreens
from bot.screens.parts import MOST_ROWS, Button, Menu, Option, Row, Screen
from bot.screens.table import pictures
from bot.screens.table.buttons import rules_button
from bot.screens.table.headings import channel_advice, heading, linked_heading, unplayable
from bot.screens.table.thread import read_aloud
from bot.screens.text import escaped, lines
from bot.tables.lobby.roles import in_turn_order, level_at, levels_of, line_up
from bot.tables.view import TableView

PACES = {
    Pace.LIVE: "live, five minutes a decision",
    Pace.DAILY: "daily, 24 hours a turn",
    Pace.RELAXED: "relaxed, 72 hours a turn",
}


def lobby(screens: AnyScreens, table_view: TableView) -> Screen:
    """Return a lobby's card: its players, its options and their controls."""
    table = table_view.table
    missing = table_view.game.players[0] - len(line_up(table))
    how_to_fill = "friends can **Join**, or you can **Add computer**"
    if table.place.is_solo:
        how_to_fill = "**Add computer**"
    elif table.who is not Who.ANYONE:
        how_to_fill = "**Invite** friends, or **Add computer**"
    by_dm = f"{screens.lobby.consent}, so joining lets me message you. **My seat** shows the same."
    without_dms = "Once the game starts, **My seat** shows what is yours."
    text = lines(
        heading(screens, table),
        screens.blurb,
        screens.help.notice(table_view.components),
        _players(table_view),
        _turn_order(table),
        _hosting(table),
        screens.lobby.options_text(table_view.components, table.options),
        read_aloud.lobby_line(screens, table_view),
        f"**Pace:** {PACES[table.pace]}" + ". The computer plays late turns" * table.autoplay,
        f"**Hints:** {'allowed' if table.hints else 'off'}",
        f"Waiting for {missing} more: {how_to_fill}." if missing > 0 else _who_starts(table),
        f"-# {by_dm if table_view.dms else without_dms}",
    )
    first_row = [
        Button("Join", Control(Action.JOIN, table.id), "primary"),
        Button("Start", Control(Action.START, table.id), "success"),
        Button("Leave", Control(Action.LEAVE, table.id)),
        rules_button(table),
    ]
    if not table.place.is_solo:
        first_row.insert(3, Button("Invite & more", Control(Action.HOSTING, table.id)))
    options = screens.lobby.options_rows(table.id, table_view.components, table.options)
    paces = [
        Option(f"Pace: {text}", each, selected=each is table.pace) for each, text in PACES.items()
    ]
    pace = Menu("Choose a pace", Control(Action.PACE, table.id), paces)
    rows: list[Row] = [first_row, _seat_buttons(table_view), pace, *options]
    beside = rows.pop() if len(rows) == MOST_ROWS else []
    assert isinstance(beside, list)
    cover = pictures.cover(screens, table_view.components, table.options)
    last_row = [*beside, *read_aloud.lobby_buttons(screens, table_view), *_switches(table)]
    return Screen(text, cover, rows=[*rows, last_row])


def with_role(card: Screen, role_id: int, *, ping: bool) -> Screen:
    """Return a lobby's card with a call to a role at its head, where a notification shows it."""
    text = lines(f"<@&{role_id}>, a table is open.", card.text)
    return replace(card, text=text, ping_role=role_id if ping else None)


def host_name(table: Table) -> str:
    """Return the escaped name of a lobby's host, or nothing if it has none."""
    number = table.seat_of(table.host_id)
    return "" if number is None else escaped(table.seats[number].name)


def _hosting(table: Table) -> str:
    """Return a line with the host, and any term that is not the usual one."""
    if (table.host_id is None and table.who is Who.ANYONE) or table.place.is_solo:
        return ""
    terms = [
        host_name(table) or "none",
        {Who.INVITED: "invited only", Who.PRIVATE: "private"}.get(table.who),
        "starts when full" * table.starts_when_full,
        "waits for the absent" * table.waits_for_absent,
    ]
    return f"**Host:** {' · '.join(filter(None, terms))}"


def _who_starts(table: Table) -> str:
    if table.place.is_solo:
        return "Press **Start** when you are ready."
    return f"{'The host' if table.host_id else 'Anyone seated'} can press **Start**."


def lobby_panel(screens: AnyScreens, table_view: TableView) -> Screen:
    """Return what one person is shown of a lobby, with the controls that its card may have lost."""
    table = table_view.table
    buttons = [Button("Join", Control(Action.JOIN, table.id), "primary")]
    if table_view.seat is not None:
        buttons = [Button("Leave", Control(Action.LEAVE, table.id))]
        if table.host_id in (None, table.seats[table_view.seat].user_id):
            buttons.insert(0, Button("Start", Control(Action.START, table.id), "success"))
    top, advice = linked_heading(screens, table_view), channel_advice(table_view)
    players = lines(_players(table_view), _turn_order(table))
    text = lines(top, unplayable(table_view), players, _hosting(table), advice)
    return Screen(text, rows=[buttons])


def _players(table_view: TableView) -> str:
    table, game, seats = table_view.table, table_view.game, line_up(table_view.table)
    if game.lead is None:
        return f"**Players ({len(seats)} of {game.players[-1]}):** {_listed(seats, levels=True)}"
    lead, *others = seats
    if table.seat_of(table.lead) is not None:
        unless = ""
    elif table.lead:
        unless = f", until <@{table.lead}> joins to take their turn at it"
    else:
        unless = f", unless someone presses **Be {game.lead}**"
    return lines(
        f"**{game.lead}:** {_listed([lead])}{unless}",
        f"**Players ({len(others)} of {game.players[-1] - 1}):** {_listed(others) or 'none yet'}",
    )


def _turn_order(table: Table) -> str:
    """Return a rematch's line with the order in which those seated so far would play."""
    if not table.turn_order:
        return ""
    names = [escaped(seat.name) for seat in in_turn_order(table)]
    so_far = f"{' → '.join(names)}. " * (len(names) > 1)
    return f"**Turn order:** {so_far}Whoever went first last time goes last."


def _listed(seats: list[Seat], *, levels: bool = False) -> str:
    return " · ".join(
        f"🤖 {escaped(seat.name)}" + f" ({seat.level})" * levels
        if seat.level
        else f"🎒 {escaped(seat.name)}"
        for seat in seats
    )


def _seat_buttons(table_view: TableView) -> list[Button]:
    table, game, buttons = table_view.table, table_view.game, []
    if game.lead and table.seat_of(table.lead) is None:
        buttons.append(Button(f"Be {game.lead}", Control(Action.TAKE_LEAD, table.id), "danger"))
    elif game.lead:
        buttons.append(Button(f"Step down as {game.lead}", Control(Action.GIVE_UP_LEAD, table.id)))
    add = Control(Action.ADD_COMPUTER, table.id, table.version)
    buttons.append(Button("Add computer", add, disabled=len(line_up(table)) == game.players[-1]))
    if table.computers:
        remove = Control(Action.REMOVE_COMPUTER, table.id, table.version)
        buttons.append(Button("Remove computer", remove))
        buttons += [
            Button(f"Make it {level}", Control(Action.LEVEL, table.id, argument=level))
            for level in levels_of(game)
            if level != level_at(table.seats)
        ]
    return buttons


def _switches(table: Table) -> list[Button]:
    def switch(action: Action, is_on: bool, turn_on: str, turn_off: str) -> Button:
        control = Control(action, table.id, argument="off" if is_on else "on")
        return Button(turn_off if is_on else turn_on, control)

    return [
        switch(Action.AUTOPLAY, table.autoplay, "Auto-play late turns", "Wait for late players"),
        switch(Action.ALLOW_HINTS, table.hints, "Allow hints", "No hints"),
    ]
