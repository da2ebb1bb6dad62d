"""Camp Blood on screen."""

from functools import partial

from bot.games.camp_blood import (
    board,
    cards,
    forms,
    layout,
    lobby,
    own_names,
    prompts,
    secrets,
    steps,
    tips,
    typed_moves,
)
from bot.games.camp_blood.keepsakes import book, poster, storybook
from bot.games.camp_blood.narration import speech, story
from bot.games.camp_blood.play_along import forms as play_along_forms
from bot.games.camp_blood.play_along import screen, thread
from bot.screens import defaults
from bot.screens.game_screens import (
    GameScreens,
    HelpScreens,
    LobbyScreens,
    NamingScreens,
    OverviewScreens,
    PlayAlongScreens,
    ResultScreens,
    SpeechScreens,
    StoryScreens,
    TurnScreens,
)
from bot.screens.step import NAMES, TELL, Verb
from engines.camp_blood.components import Components
from engines.camp_blood.view import View
from renderers.camp_blood import CHART, EMOJI, common_art

SCREENS: GameScreens[Components, View] = GameScreens(
    emoji="🌘",
    blurb="A slasher film that you tell together, for 3 or 4, one of them Jason.",
    command="blood",
    verbs=(
        Verb("search", "Search a cabin", ("cabin", "Its number or its name")),
        Verb("flee", "Make a run for it, unarmed"),
        Verb("cabins", "As the dealer, lay out the cabins", ("layout", "5, or sizes like 9 6 6 2")),
        Verb("reset", "As the dealer, reset the cabins"),
        Verb(TELL, "Tell your scene"),
        Verb(NAMES, "See or change your names, your fear and your keepsake"),
    ),
    lobby=LobbyScreens(
        cover=lobby.cover,
        compact_cover=lobby.compact_cover,
        consent="Secrets come by DM",
        options_text=lobby.options_text,
        options_rows=lobby.options_rows,
    ),
    overview=OverviewScreens(
        picture=board.drawing,
        compact_picture=board.compact_drawing,
        text=board.board_text,
        text_label="Who has what",
        stage=board.stage,
        common_art=common_art,
    ),
    turn=TurnScreens(
        secrets=secrets.secrets,
        question=prompts.seat_question,
        steps=steps.steps,
        rows=layout.rows,
        typed=typed_moves.typed,
        picked=partial(defaults.picked, steps.steps),
        filled=forms.filled,
    ),
    story=StoryScreens(
        tell=story.tell,
        call=prompts.call,
        opening=story.opening,
        sections=story.sections,
        rows=layout.story_rows,
        voices=story.voices,
        keepsake=storybook.keepsake,
        book=book.book,
        poster=poster.poster,
        sample_book=book.sample,
    ),
    naming=NamingScreens(
        screen=own_names.screen,
        notice=own_names.notice,
        were_just_rolled=own_names.were_just_rolled,
        form=own_names.form,
        entered=own_names.entered,
    ),
    result=ResultScreens(
        outcome=board.outcome,
        standings=board.standings,
        chart_scheme=CHART,
        chart_title="Cards held, round by round",
        keeps_score=False,
    ),
    help=HelpScreens(topics=cards.topics, tip_keys=tips.tip_keys),
    speech=SpeechScreens(lines=speech.spoken_lines, narrator_tells_all=speech.narrator_tells_all),
    own_emoji=tuple(EMOJI.values()),
    play_along=PlayAlongScreens(
        screen=screen.screen,
        panel_label=screen.panel_label,
        invitation=thread.invitation,
        form=play_along_forms.form,
        entered=play_along_forms.entered,
        told=thread.told,
        longest=play_along_forms.longest,
        verdict=thread.verdict,
    ),
)
