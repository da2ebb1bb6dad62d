import pytest


@pytest.fixture(autouse=True)
def slow_retries(monkeypatch):
    """The simulator would wait out a retry of under a minute in real time."""
    monkeypatch.setattr("bot.jobs.outbox.worker.FIRST_DELAY", 90)
