"""The `file_id` under which Telegram holds each picture that we have sent."""

from sqlalchemy import Connection, bindparam, select, text

from bot.store.schema import uploads

_GET = select(uploads.c.file_id).where(uploads.c.key == bindparam("key"))
_PUT = text("""
    INSERT INTO uploads (key, file_id, at) VALUES (:key, :file_id, :at)
    ON CONFLICT (key) DO UPDATE SET file_id = :file_id, at = :at
""")


def get(db: Connection, key: str, now: float) -> str | None:
    """Looking one up renews it, so that pruning takes the least used."""
    file_id: str | None = db.scalar(_GET, {"key": key})
    if file_id:
        put(db, key, file_id, now)
    return file_id


def put(db: Connection, key: str, file_id: str, now: float) -> None:
    db.execute(_PUT, {"key": key, "file_id": file_id, "at": now})


def drop(db: Connection, key: str) -> None:
    db.execute(uploads.delete().where(uploads.c.key == key))
