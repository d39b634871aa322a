"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "games",
        sa.Column("id", serial, primary_key=True),
        sa.Column("chat", sa.BigInteger, nullable=False),
        sa.Column("thread", sa.BigInteger, nullable=False),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("position", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("movers", sa.Text, nullable=False),
        sa.Column("undos", sa.Integer, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("challenge", sa.Text),
        sa.Column("unreadable", sa.Boolean, nullable=False),
        sa.Column("category", sa.Text),
        sa.Column("made", sa.Integer),
        sa.Column("seconds", sa.Double),
        sqlite_autoincrement=True,
    )
    op.create_index("games_by_place", "games", ["chat", "thread", "ended_at"])
    op.create_index("games_by_score", "games", ["chat", "category", "helped", "made", "seconds"])
    op.create_table(
        "players",
        sa.Column("game", sa.BigInteger, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("person", sa.BigInteger),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_index("players_by_person", "players", ["person"])
    op.create_table(
        "boards",
        sa.Column("id", serial, primary_key=True),
        sa.Column("chat", sa.BigInteger, nullable=False),
        sa.Column("thread", sa.BigInteger, nullable=False),
        sa.Column("game", sa.BigInteger),
        sa.Column("card", sa.Text),
        sa.Column("message", sa.BigInteger),
        sa.Column("as_text", sa.Boolean, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("wanted", sa.BigInteger, nullable=False),
        sa.Column("repost", sa.BigInteger, nullable=False),
        sa.Column("shown", sa.BigInteger, nullable=False),
        sa.Column("held_until", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("boards_by_card", "boards", ["card"], unique=True)
    op.create_index("boards_by_chat", "boards", ["chat"])
    op.create_index("boards_by_game", "boards", ["game"], unique=True)
    op.create_index(
        "boards_due",
        "boards",
        ["chat", "held_until"],
        sqlite_where=sa.text("wanted > shown"),
        postgresql_where=sa.text("wanted > shown"),
    )
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.Text, nullable=False),
        sa.Column("day", sa.Date),
    )
    op.create_table(
        "entries",
        sa.Column("challenge", sa.Text, primary_key=True),
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.BigInteger, nullable=False),
        sa.Column("helped", sa.Boolean),
        sa.Column("made", sa.Integer),
        sa.Column("seconds", sa.Double),
        sa.Column("streak", sa.Integer, nullable=False),
    )
    op.create_index("entries_by_person", "entries", ["person", "game"])
    op.create_index("entries_by_score", "entries", ["challenge", "helped", "made", "seconds"])
    op.create_table(
        "cards",
        sa.Column("token", sa.Text, primary_key=True),
        sa.Column("challenge", sa.Text, nullable=False),
        sa.Column("chat", sa.BigInteger, nullable=False),
        sa.Column("thread", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("cards_by_chat", "cards", ["chat", "at"])
    op.create_table(
        "joins",
        sa.Column("card", sa.Text, primary_key=True),
        sa.Column("person", sa.BigInteger, primary_key=True),
    )
    op.create_index("joins_by_person", "joins", ["person"])
    op.create_table(
        "updates",
        sa.Column("id", serial, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "budgets",
        sa.Column("key", serial, primary_key=True, autoincrement=False),
        sa.Column("full_at", sa.Double, nullable=False),
    )
    op.create_table(
        "uploads",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("file_id", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "questions",
        sa.Column("id", serial, primary_key=True),
        sa.Column("chat", sa.BigInteger, nullable=False),
        sa.Column("person", sa.BigInteger),
        sa.Column("game", sa.BigInteger),
        sa.Column("command", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "memos",
        sa.Column("chat", sa.BigInteger, primary_key=True),
        sa.Column("thread", sa.BigInteger, primary_key=True),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("value", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index("updates_by_age", "updates", ["at"])
    op.create_index("uploads_by_age", "uploads", ["at"])
