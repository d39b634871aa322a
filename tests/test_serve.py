"""`hanoi-bot serve` as a real process, on the real clock."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

import aiohttp

from tests.support import oracle
from tests.support.chats import ALICE, BRUNO, CHLOE
from tests.support.harness import free_port, until
from tests.support.limits import ApiError
from tests.support.process import Server
from tests.support.standin import TOKEN


async def tap(api, chat, label, **details):
    update = chat.press(label, **details)
    return await until(lambda: api.toast(update))


async def test_the_main_job_across_a_kill(live_api, tmp_path):
    api, chat, group = live_api, live_api.private(), live_api.group()
    async with Server(api, tmp_path) as server:
        for text in ("/hanoi 4", "/count 64", "/hanoi 2 anim"):
            chat.write(text)
        group.write("/play 3")
        await until(lambda: len(chat.messages) == 3 and group.boards)
        listing, count, video = chat.messages.values()
        assert (Path(__file__).parent / "expected/list-4.txt").read_text().strip() in listing.text
        assert "18 446 744 073 709 551 615" in count.text
        assert video.file.kind == "animation"

        board, players = group.board, [ALICE, BRUNO, CHLOE] * 3
        for number, move in enumerate(oracle.tower(3), 1):
            assert f"Coups : {number} " in await tap(api, group, move, on=board, by=players[number])
            if number == 3:
                await server.kill()
                server.launch()
        await until(lambda: "Bravo" in group.board.text)
        assert "Bruno : 3 coups\nChloé : 2 coups\nAlice : 2 coups" in group.board.text


async def test_after_a_kill_undo_goes_back_to_the_start_and_sigterm_finishes_the_work(
    live_api, tmp_path
):
    api, chat = live_api, live_api.private()
    async with Server(api, tmp_path) as server:
        chat.write("/move ac ab cb")
        await until(lambda: chat.boards)
        await server.kill()
        server.launch()
        assert "Coups : 4" in await tap(api, chat, "A → C")
        for _ in range(4):
            chat.write("/undo")
        await until(lambda: not api.pending)
        server.process.send_signal(signal.SIGTERM)
        assert await server.exit_code() == 0
        assert chat.board.stacks == "A : 3 2 1 · B : — · C : —"


async def test_it_outlasts_an_outage_then_exits_on_a_revoked_token_and_leaks_nothing(
    live_api, tmp_path
):
    api, chat = live_api, live_api.private()

    async def down_at_first(method, parameters, request):
        if method == "getMe" and api.calls["getMe"] == 1:
            request.transport.abort()
        if method == "getMe" and api.calls["getMe"] == 2:
            raise ApiError(502, f"Bad Gateway for {request.path}")

    api.interfere = down_at_first
    async with Server(api, tmp_path, LOG_LEVEL="debug") as server:
        chat.write("/move confidential")
        chat.write("/move a c")
        await until(lambda: len(chat.messages) == 2)
        api.token = "revoked"
        api.wake()
        assert await server.exit_code() == 1
        assert server.output.count("will be tried again") == 2
        assert server.output.splitlines()[-1].startswith("TELEGRAM_BOT_TOKEN was rejected")
        for secret in (TOKEN.split(":")[1], "confidential", "Alice", "Traceback"):
            assert secret not in server.output


async def test_a_wrong_token_or_a_busy_port_is_one_line(live_api, tmp_path):
    busy = live_api.url.rpartition(":")[2]
    for settings in ({"TELEGRAM_BOT_TOKEN": "1:wrong"}, {"PORT": busy}):
        async with Server(live_api, tmp_path, **settings) as server:
            assert await server.exit_code() == 1
            [line] = server.output.splitlines()
            assert next(iter(settings)) in line


async def test_two_replicas_share_a_groups_taps_and_one_is_killed(
    live_api, tmp_path, postgresql_url
):
    api, group, ports = live_api, live_api.group(), [free_port(), free_port()]
    shared = {
        "WEBHOOK_URL": "https://example.org/",
        "DATABASE_URL": postgresql_url.replace("postgresql:", "postgres:"),
    }

    async def deliver(update, replica):
        """As Telegram does: again, to whichever replica answers, until one says 200."""
        headers = {"X-Telegram-Bot-Api-Secret-Token": api.webhook["secret_token"]}
        for attempt in range(replica, replica + 6):
            with suppress(aiohttp.ClientError):
                async with http.post(
                    f"http://127.0.0.1:{ports[attempt % 2]}/", json=update, headers=headers
                ) as response:
                    if response.status == 200:
                        return
        raise AssertionError("no replica took the update")

    async with (
        Server(api, tmp_path, PORT=ports[0], **shared) as first,
        Server(api, tmp_path, PORT=ports[1], **shared) as second,
        aiohttp.ClientSession() as http,
    ):
        await asyncio.gather(first.ready(), second.ready())  # Both began on an empty database.
        await deliver(group.write("/play 5"), 0)
        await until(lambda: group.boards)
        for number, move in enumerate(oracle.tower(5)):
            # Two people tap the same move, and each tap reaches both replicas.
            taps = [group.press(move, on=group.boards[0], by=player) for player in (ALICE, BRUNO)]
            deliveries = [deliver(update, replica) for update in taps for replica in (0, 1)]
            await asyncio.gather(*deliveries, *([first.kill()] if number == 15 else []))
        await until(lambda: "Bravo" in group.board.text)
        assert "Gagné en 31 coups" in group.board.text
        assert "ERROR" not in first.output + second.output
