"""The handler for each kind of outbox item."""

from functools import partial

from bot.community import closed_tables
from bot.delivery.alerts import deliver_result
from bot.delivery.card import deliver_card, deliver_old_card
from bot.delivery.community.moderation_log import deliver_log_notes
from bot.delivery.lobby.invitations import deliver_invitations
from bot.delivery.lobby.notices import deliver_full, deliver_new_host
from bot.delivery.narrated.book import deliver_book
from bot.delivery.narrated.poster import deliver_poster
from bot.delivery.notices.absences import deliver_absence
from bot.delivery.notices.ballots import deliver_ballots, deliver_vote_outcome, deliver_vote_ping
from bot.delivery.recap import deliver_recap
from bot.delivery.revisions.known_messages import deliver_revision
from bot.delivery.revisions.sweeps import deliver_sweeps
from bot.delivery.sender import Sender
from bot.delivery.speech.reader import deliver_speech
from bot.delivery.story import deliver_story
from bot.jobs import computers
from bot.jobs.community import game_nights
from bot.jobs.community.history import check_history_channel, fill_history
from bot.jobs.community.leagues import league_handlers
from bot.jobs.computer_pool import ComputerPool
from bot.jobs.outbox.backlog import Backlog
from bot.jobs.outbox.member_checks import check_and_deliver_alert, check_and_deliver_panel
from bot.jobs.outbox.worker import OutboxWorker
from bot.model import destinations
from bot.model.outbox import AnyItem


def outbox_worker(sender: Sender, pool: ComputerPool) -> OutboxWorker:
    """Return an outbox worker that is woken by every change the host makes."""
    host = sender.host

    async def wait_for(item: AnyItem) -> None:
        await outbox.wait_for(item)

    outbox = OutboxWorker(
        host.store,
        {
            **game_nights.handlers(sender, wait_for),
            destinations.CARD: partial(deliver_card, sender),
            destinations.OLD_CARD: partial(deliver_old_card, sender),
            destinations.INVITATIONS: partial(deliver_invitations, sender),
            destinations.LOBBY_FULL: partial(deliver_full, sender),
            destinations.NEW_HOST: partial(deliver_new_host, sender),
            destinations.ALERT: partial(check_and_deliver_alert, sender),
            destinations.ABSENCE: partial(deliver_absence, sender),
            destinations.RESULT: partial(deliver_result, sender),
            destinations.VOTES: partial(deliver_ballots, sender),
            destinations.VOTE_PING: partial(deliver_vote_ping, sender),
            destinations.VOTE_OUTCOME: partial(deliver_vote_outcome, sender),
            destinations.STORY: partial(deliver_story, sender),
            destinations.OPEN_MESSAGE: partial(deliver_revision, sender),  # in old saves
            destinations.REVISION: partial(deliver_revision, sender),
            destinations.SWEEP: partial(deliver_sweeps, sender),
            destinations.FILL_HISTORY: partial(fill_history, sender),
            destinations.HISTORY_CHANNEL: partial(check_history_channel, sender),
            destinations.RECAP: partial(deliver_recap, sender),
            destinations.SPEECH: partial(deliver_speech, sender),
            destinations.POSTER: partial(deliver_poster, sender),
            destinations.BOOK: partial(deliver_book, sender),
            destinations.PANEL: partial(check_and_deliver_panel, sender),
            destinations.MODERATION_LOG: partial(deliver_log_notes, sender),
            **league_handlers(sender),
            destinations.CLOSED: lambda item: closed_tables.follow_up(host, item.table_id),
            destinations.COMPUTER: lambda item: computers.take_turn(host, pool, item.table_id),
        },
        Backlog(sender),
        lambda: host.clock(),
    )
    host.changes.outbox_listeners.append(outbox.wake)
    return outbox
