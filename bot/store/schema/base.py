"""The metadata and the kinds of column that every part of the schema shares."""

from sqlalchemy import (
    Column,
    Dialect,
    ForeignKey,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def without_nul(text: str) -> str:
    """Return a person's text as it is saved: without NUL, which PostgreSQL cannot keep."""
    return text.replace("\0", "")


class UserText(TypeDecorator[str]):
    """A column for text that a person wrote."""

    impl, cache_ok = Text, True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and without_nul(value)


def table_id() -> Column[int]:
    return Column(
        "table_id", Integer, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    )
