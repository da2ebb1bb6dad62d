"""The private Play along screen, and what a seat's panel says of it."""

from collections.abc import Iterator

from bot.games.camp_blood.names import NightNames
from bot.games.camp_blood.narration import guesses
from bot.games.camp_blood.narration.contributions import Kind, contributions, filled, this_round
from bot.games.camp_blood.play_along import best_scene, director, lines
from bot.games.camp_blood.play_along.forms import WORDINGS
from bot.games.camp_blood.play_along.offers import offers, unanswered
from bot.games.camp_blood.play_along.thread import form_button, in_words
from bot.model import Status
from bot.screens import text
from bot.screens.controls import Action, Control
from bot.screens.parts import MOST_OPTIONS, Button, Inset, Menu, Option, Row, Screen
from bot.screens.table.buttons import PLAY_ALONG
from bot.tables.view import TableView
from engines.camp_blood.components import DEALER
from engines.camp_blood.view import View

_SHEET = "Director's sheet"


def screen(table_view: TableView[View], user_id: int) -> Screen:
    """Return all that a person can do beside the game, given a view with the whole log."""
    names, table = NightNames(table_view), table_view.table
    offered, is_jason = offers(table_view, table_view.seat), table_view.seat == DEALER
    buttons = [form_button(table.id, kind) for kind in offered if kind is not Kind.OMEN]
    rows: list[Row] = [
        *_omen_menu(table_view, offered),
        *_guess_menu(table_view, user_id),
        *_vote_menu(table_view, user_id),
        [*buttons, Button("Refresh", Control(Action.REFRESH_PLAY_ALONG, table.id))],
    ]
    words = text.lines(*_part(names, offered), *_choices(names, user_id))
    if is_jason:
        line = director.line_to_read(names) or director.last_line(names)
        appendix = text.lines(line and f"🎬 **Read out:** {line}", words)
        return Screen(
            f"### {_SHEET}", inset=Inset(director.sheet(names)), rows=rows, appendix=appendix
        )
    return Screen(text.lines(f"### {PLAY_ALONG}", words), rows=rows)


def panel_label(table_view: TableView[View]) -> str:
    """Return the label of a panel's button to the screen. Those still in camp need none."""
    offered = offers(table_view, table_view.seat)
    if offered and offered[0] is not Kind.INTERRUPTION:
        return WORDINGS[offered[0]].label
    if table_view.is_over or table_view.seat in guesses.in_camp(table_view.view):
        return ""
    return _SHEET if table_view.seat == DEALER else PLAY_ALONG


def panel_words(names: NightNames) -> str:
    """Return what a seat should read before it acts: a plea, last words, or its cue as Jason."""
    table_view, view = names.table_view, names.view
    if table_view.seat == DEALER:
        is_cue = view.scene and DEALER not in table_view.awaited
        cue = f"-# Read out: {director.line_to_read(names)}" if is_cue else ""
        return text.lines(_to_answer(names), cue)
    is_asked = any(decision.kind == "rescue" for decision in table_view.decisions)
    made = contributions(table_view.words) if is_asked else ()
    pleas = (each for each in made if (each.kind, each.round) == (Kind.PLEA, this_round(view)))
    return text.lines(*(in_words(names, each) for each in pleas))


def _to_answer(names: NightNames) -> str:
    waiting = Kind.LAST_WORDS, unanswered(names.table_view)
    made = contributions(names.table_view.words)
    return text.lines(
        *(in_words(names, each) for each in made if (each.kind, each.seat) == waiting)
    )


def _part(names: NightNames, offered: list[Kind]) -> Iterator[str]:
    """Yield what a person's part is now."""
    table_view, seat = names.table_view, names.table_view.seat
    if table_view.table.status is not Status.PLAYING:
        yield "The night is over." if table_view.is_over else "The game has stopped for now."
    elif seat is None:
        yield "You are watching. Guesses and votes are secret until dawn."
    elif seat == DEALER:
        yield "" if Kind.INTERRUPTION in offered else "You can interrupt again next round."
    elif (fate := names.view.counselor(seat).fate) == "in-camp":
        yield "While you are in camp, you can vote for any scene but your own."
    elif fate == "dead":
        yield "Each round you may haunt, send an omen and tell a scene. Nobody waits for you."
    else:
        yield "You are out, and may tell a scene each round. Nobody waits for you."
    if seat == DEALER:
        yield _to_answer(names)
    elif seat and Kind.CUTAWAY in offered and (scene := lines.cutaway(table_view, seat)):
        yield f"🎬 Your scene: **{filled(names, scene.prompt, seat, scene.other)}**"


def _choices(names: NightNames, user_id: int) -> Iterator[str]:
    table_view = names.table_view
    if guess := guesses.guesses(table_view).get(user_id):
        yield f"🔮 You guess that **{guess.in_words(names)}** will get out."
    voted = table_view.words.choices(best_scene.VOTE).get(user_id)
    for scene in best_scene.scenes(table_view) if voted else ():
        if scene.id == voted:
            yield f"🏆 Your vote: “{text.escaped(best_scene.excerpt(scene.quotation.text))}”"


def _omen_menu(table_view: TableView[View], offered: list[Kind]) -> Iterator[Menu]:
    names, seat = NightNames.for_labels(table_view), table_view.seat
    if seat and Kind.OMEN in offered:
        options = [
            Option(
                f"{omen.prompt.capitalize()}, for {names.who(omen.other)}",
                omen.prompt,
                filled(names, omen.line, seat, omen.other),
            )
            for omen in lines.omens(table_view, seat)
        ]
        yield Menu(WORDINGS[Kind.OMEN].label, _control(table_view, Kind.OMEN), options)


def _guess_menu(table_view: TableView[View], user_id: int) -> Iterator[Menu]:
    if not guesses.why_not(table_view, user_id):
        names, living = NightNames.for_labels(table_view), guesses.in_camp(table_view.view)
        options = [Option(names.who(seat), str(seat)) for seat in living]
        options.append(Option("Nobody", guesses.NOBODY))
        control = _control(table_view, guesses.GUESS)
        yield Menu("Guess who gets out alive", control, options, most=len(living))


def _vote_menu(table_view: TableView[View], user_id: int) -> Iterator[Menu]:
    if ballot := best_scene.on_the_ballot(table_view, user_id):
        options = [
            Option(text.plain(each.quotation.text), each.id, text.plain(each.quotation.speaker))
            for each in reversed(ballot[-MOST_OPTIONS:])
        ]
        yield Menu("Vote for the best scene", _control(table_view, best_scene.VOTE), options)


def _control(table_view: TableView[View], key: str) -> Control:
    return Control(Action.CONTRIBUTE, table_view.table.id, argument=key)
