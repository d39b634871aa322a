"""The backup commands of docs/deploy.md, run on a bot that is serving."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/deploy.md").read_text()


async def run_documented(start, folder, status=0, **variables):
    [command] = re.findall(rf"^{start}.*", MANUAL, re.M)
    assignments = "".join(f"{name}='{value}'; " for name, value in variables.items())
    command = command.replace("python3", sys.executable)
    assert (
        await (await asyncio.create_subprocess_shell(assignments + command, cwd=folder)).wait()
        == status
    )


@pytest.mark.both_databases
async def test_a_backup_is_restored_and_played_on(bot, chat, database_url, tmp_path):
    sqlite = database_url.startswith("sqlite")
    names = {"DB": tmp_path / "hanoi.db", "DATABASE_URL": database_url}
    await bot.say(chat, "/move ac ab")
    await run_documented("umask 077; test" if sqlite else "umask 077; pg_dump", tmp_path, **names)
    await bot.say(chat, "/move cb ac")
    await bot.stop()
    await run_documented("test -s backup" if sqlite else "pg_restore", tmp_path, **names)
    await bot.start()
    assert (await bot.say(chat, "/move cb")).moves == 3


async def test_a_slip_destroys_neither_the_backup_nor_the_database(tmp_path):
    for present, start in (("backup.db", "umask 077; test"), ("hanoi.db", "test -s backup")):
        file = tmp_path / present
        file.write_text("precious")
        await run_documented(start, tmp_path, status=1, DB=tmp_path / "hanoi.db")
        assert file.read_text() == "precious"
        file.unlink()
