"""Voting on motions: the proposals that affect everyone at a table.

A motion needs a majority of those seated who are neither late nor away, or one person with Manage
Server. The proposer counts as a yes.
"""

from dataclasses import replace

from bot.model import Motion, MotionKind, Note, Outcome, Seat, Status, Table
from bot.model.outbox import channel_is_lost
from bot.model.tally import has_fallen, votes_missing
from bot.tables.admission import require_admitted
from bot.tables.errors import Refused, SeatHeldByAnother, Stale
from bot.tables.host import Host
from bot.tables.lobby import limits
from bot.tables.moderation.manager_acts import note_motion
from bot.tables.people import absence
from bot.tables.play import status
from bot.tables.play.checks import how_to_resume, require_playing
from bot.tables.transactions import Change


def check(table: Table, motion: Motion, user_id: int, *, manager: bool) -> None:
    """Refuse a motion that makes no sense now, or that is not this person's to make."""
    if not table.is_open:
        raise Refused("This table has already ended.")
    owner = user_id in table.may_return and not table.people
    if not (manager or owner or motion.user_id == user_id or table.seat_of(user_id) is not None):
        if user_id in table.may_return:
            raise SeatHeldByAnother
        raise Refused("Only people at this table, or with Manage Server, can do that.")
    match motion.kind:
        case MotionKind.END if table.status is Status.LOBBY and len(table.people) > 1:
            if not manager:
                raise Refused("Others are waiting to play. Press **Leave** to give up your seat.")
        case MotionKind.PAUSE:
            require_playing(table)
        case MotionKind.RESUME if table.status not in (Status.PAUSED, Status.SHELVED):
            raise Refused("This game isn't paused.")
        case MotionKind.RESUME if not table.people:
            raise Refused(how_to_resume(table))
        case MotionKind.AUTOPLAY_ON | MotionKind.AUTOPLAY_OFF:
            absence.require_under_way(table)
            if table.autoplay == (motion.kind is MotionKind.AUTOPLAY_ON):
                raise Refused("It is set that way already.")
        case MotionKind.MOVE if motion.place and motion.place.guild_id != table.place.guild_id:
            raise Refused("A table stays in its own server.")
        case MotionKind.REPLACE:
            _check_replacement(table, motion)


def _check_replacement(table: Table, motion: Motion) -> None:
    absence.require_under_way(table)
    seat = table.seats[motion.seat]
    if motion.user_id is None and seat.level:
        raise Refused("The computer has that seat already.")
    if table.seat_of(motion.user_id) is not None:
        raise Refused("You already have a seat at this table.")
    if motion.user_id and table.arranged and motion.user_id != seat.owner_id:
        raise Refused("This table's players are fixed, so nobody else can sit. `/play` opens one.")
    if motion.user_id and any(s.owner_id == motion.user_id and s is not seat for s in table.seats):
        raise Refused("You know another seat's secrets, so you can only take that one back.")


async def propose(
    host: Host, table_id: int, user_id: int, motion: Motion, *, manager: bool = False
) -> bool:
    """Put a motion, or second it if it is the open one. Returns whether it was carried."""
    async with host.writing() as batch, batch.change(table_id) as change:
        table = change.table
        check(table, motion, user_id, manager=manager)
        if manager:
            await note_motion(batch, table, motion, user_id)
        if motion.user_id:
            await require_admitted(change.tx, table, motion.user_id)
            await limits.require_room_for(change.tx, motion.user_id)
        seconded = table.motion if table.motion and table.motion.asks_the_same_as(motion) else None
        if manager or await _needs_no_vote(change, motion, user_id):
            overtaken = Outcome.CANCELLED if motion.kind is MotionKind.REPLACE else Outcome.REPLACED
            change.close_vote(Outcome.PASSED if seconded else overtaken, by=user_id)
            votes = (*(seconded.votes if seconded else ()), user_id)
            await _carry_out(host, change, replace(motion, votes=votes))
            return True
        if not table.people:
            raise Refused("Everyone has left this table, so it takes someone with Manage Server.")
        if seconded:
            return await _vote(host, change, seconded, user_id)
        if table.motion and table.seat_of(user_id) is None:
            raise Refused("The table is voting on something else. Try again when it has decided.")
        change.close_vote(Outcome.REPLACED, by=user_id)
        put = replace(motion, version=table.version, proposer=user_id)
        return await _vote(host, change, put, user_id)


async def _needs_no_vote(change: Change, motion: Motion, user_id: int) -> bool:
    """Return whether a motion passes without a vote.

    Examples are taking your own seat back from the computer, and moving a table whose channel is
    lost.
    """
    table = change.table
    if motion.kind is MotionKind.MOVE:
        return channel_is_lost(await change.tx.posts.of(table.id)) or table.status is Status.LOBBY
    if motion.kind is MotionKind.REPLACE:
        seat = table.seats[motion.seat]
        returning = seat.level and seat.owner_id == motion.user_id == user_id
        return bool(returning) or (seat.user_id == user_id and motion.user_id is None)
    return not table.people


async def agree(host: Host, table_id: int, user_id: int, version: int, *, manager: bool) -> bool:
    """Vote for the open motion, and return whether it was carried."""
    async with host.writing() as batch, batch.change(table_id) as change:
        motion = _open_motion(change.table, version)
        if not manager and change.table.seat_of(user_id) is None:
            raise Refused("Only people at this table, or with Manage Server, have a vote.")
        if not manager:
            return await _vote(host, change, motion, user_id)
        await note_motion(batch, change.table, motion, user_id)
        return await _pass(host, change, replace(motion, votes=(*motion.votes, user_id)), user_id)


async def oppose(host: Host, table_id: int, user_id: int, version: int) -> bool:
    """Vote against the open motion, and return whether that was its proposer withdrawing it.

    It fails when a majority is no longer possible, or nobody is left for it. A volunteer can
    withdraw whoever else is for it.
    """
    async with host.change(table_id) as change:
        is_volunteer = change.table.motion is not None and change.table.motion.user_id == user_id
        if not is_volunteer:
            change.seat_of(user_id)
        motion = _open_motion(change.table, version)
        votes = tuple(voter for voter in motion.votes if voter != user_id)
        against = tuple(dict.fromkeys([*motion.against, user_id]))
        change.update(motion=replace(motion, votes=votes, against=against, proposer=motion.put_by))
        if votes and not is_volunteer:
            await count_votes(host, change, user_id)
            return False
        withdrawn = user_id == motion.put_by
        change.close_vote(Outcome.WITHDRAWN if withdrawn else Outcome.FALLEN, by=user_id)
        return withdrawn


def _open_motion(table: Table, version: int) -> Motion:
    if table.motion is None or table.motion.version != version:
        raise Stale
    return table.motion


async def _vote(host: Host, change: Change, motion: Motion, user_id: int) -> bool:
    if user_id in motion.votes:
        if await count_votes(host, change, user_id):  # someone may have gone away since
            return True
        raise Refused("You have already voted for that.")
    against = tuple(voter for voter in motion.against if voter != user_id)
    change.update(motion=replace(motion, votes=(*motion.votes, user_id), against=against))
    return await count_votes(host, change, user_id)


async def count_votes(host: Host, change: Change, last_voter: int | None = None) -> bool:
    """Close the open vote if it is decided, and return whether its motion was carried out."""
    table = change.table
    if table.motion is None:
        return False
    timing = await host.timing(change.tx, table)
    if votes_missing(table, timing) <= 0:
        return await _pass(host, change, table.motion, last_voter)
    if has_fallen(table, timing):
        change.close_vote(Outcome.FALLEN, by=last_voter)
    return False


async def _pass(host: Host, change: Change, motion: Motion, last_voter: int | None) -> bool:
    """Carry out the open motion and return true, unless its volunteer may no longer sit."""
    try:
        if motion.user_id:
            await require_admitted(change.tx, change.table, motion.user_id)
    except Refused:
        change.close_vote(Outcome.FALLEN, by=last_voter)
        return False
    change.close_vote(Outcome.PASSED, by=last_voter)
    await _carry_out(host, change, motion)
    return True


async def _carry_out(host: Host, change: Change, motion: Motion) -> None:
    match motion.kind:
        case MotionKind.END:
            await status.end(host, change)
        case MotionKind.PAUSE:
            await status.pause(host, change)
        case MotionKind.RESUME:
            await status.resume(host, change)
        case MotionKind.MOVE if motion.place:
            await status.move(host, change, motion.place)
        case MotionKind.REPLACE:
            person = Seat(motion.name, motion.user_id) if motion.user_id else None
            is_willing = change.table.seats[motion.seat].user_id in motion.votes
            until = 0 if is_willing else await absence.excused_until(host, change, motion.seat)
            await absence.hand_over(host, change, motion.seat, person, excused_until=until)
        case MotionKind.AUTOPLAY_ON | MotionKind.AUTOPLAY_OFF:
            change.update(autoplay=motion.kind is MotionKind.AUTOPLAY_ON)
            note = Note.AUTOPLAY_ON if change.table.autoplay else Note.AUTOPLAY_OFF
            await status.announce(host, change, note)
            for seat in range(len(change.table.seats)):
                await absence.step_in(host, change, seat)
