"""The backup commands of docs/deploy.md, run on a bot that is serving."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/deploy.md").read_text()


async def run_documented(start, folder, **variables):
    [command] = re.findall(rf"^{start}.*", MANUAL, re.M)
    assignments = "".join(f"{name}='{value}'; " for name, value in variables.items())
    command = command.replace("python3", sys.executable)
    assert (
        await (await asyncio.create_subprocess_shell(assignments + command, cwd=folder)).wait() == 0
    )


@pytest.mark.both_databases
async def test_a_backup_is_restored_and_played_on(bot, chat, database_url, tmp_path):
    sqlite = database_url.startswith("sqlite")
    names = {"DB": tmp_path / "hanoi.db", "DATABASE_URL": database_url}
    await bot.say(chat, "/move ac ab")
    await run_documented(
        "umask 077; python3" if sqlite else "umask 077; pg_dump", tmp_path, **names
    )
    await bot.say(chat, "/move cb ac")
    await bot.stop()
    await run_documented("rm -f" if sqlite else "pg_restore", tmp_path, **names)
    await bot.start()
    assert (await bot.say(chat, "/move cb")).moves == 3
