"""The updates already applied. A set, not a maximum: Telegram's ids may start again lower."""

from sqlalchemy import Connection, text

_RECORD = text("INSERT INTO updates (id, at) VALUES (:id, :at) ON CONFLICT (id) DO NOTHING")


def first_time(db: Connection, update_id: int, now: float) -> bool:
    return bool(db.execute(_RECORD, {"id": update_id, "at": now}).rowcount)
