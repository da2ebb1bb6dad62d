"""The snapshots that were last saved or loaded, kept parsed, with their seats' views."""

from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache

from engines import AnyGame
from engines.components import ComponentSet

_MOST_STATES = 300


@dataclass(frozen=True, slots=True)
class SharedState:
    """A game's state, which every message about that position shares and none may change."""

    game: AnyGame
    state: Any = field(repr=False)
    _views: dict[int | None, Any] = field(default_factory=dict, repr=False)

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]


class StateCache:
    """Parses a snapshot once, for the move, the panels, the card and the story that need it."""

    def __init__(self) -> None:
        self._states = LRUCache[tuple[AnyGame, str, ComponentSet], SharedState](_MOST_STATES)

    def load(self, game: AnyGame, snapshot: str, components: ComponentSet) -> SharedState:
        """Return a snapshot's state. Raises ``BadSave``."""
        if (key := (game, snapshot, components)) not in self._states:
            self._states[key] = SharedState(game, game.load(snapshot, components))
        return self._states[key]

    def keep(self, game: AnyGame, snapshot: str, state: Any) -> None:
        """Note the state that a snapshot has just been made from."""
        self._states[game, snapshot, state.components] = SharedState(game, state.clone())
