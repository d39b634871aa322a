import aiohttp
import pytest

from bot.settings import SettingsError
from tests.support.harness import free_port
from tests.support.limits import ApiError
from tests.support.standin import TOKEN

HEADER = "X-Telegram-Bot-Api-Secret-Token"


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
async def http(port):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:

        async def request(method, path, **details):
            async with session.request(method, path, **details) as response:
                return response.status, await response.text()

        yield request


@pytest.fixture
async def deliver(bot, api, http, port):
    await bot.restart(WEBHOOK_URL="https://example.org/hook", PORT=str(port))

    async def post(update=None, secret=api.webhook["secret_token"], **details):
        headers = {HEADER: secret} if secret else {}
        return (await http("POST", "/hook", json=update, headers=headers, **details))[0]

    return post


@pytest.mark.both_databases
@pytest.mark.logs_errors
async def test_the_webhook_answers_200_only_after_the_commit(bot, chat, deliver, http):
    update = chat.write("/move a c")
    mend = bot.break_database()
    assert await deliver(update) == 503
    assert await http("GET", "/healthz") == (503, "the database is unavailable\n")
    mend()
    assert await deliver(update) == 200
    assert bot.sql("SELECT moves FROM games") == [("AC",)]
    assert await deliver(update) == 200
    await bot.flush()
    assert [sent.moves for sent in chat.messages.values()] == [1]
    assert await http("GET", "/healthz") == (200, "ok\n")


async def test_the_webhook_refuses_strangers_and_junk(bot, chat, deliver):
    for secret in (None, "wrong", "é"):
        assert await deliver(chat.write("/play"), secret=secret) == 403
    for junk in (
        b"",
        b"{",
        b"[]",
        b'{"update_id": "1"}',
        b'{"update_id": 1e99}',
        b"[" * 99_999,
        b"\xff",
    ):
        assert await deliver(data=junk) == 400
    assert await deliver(data=b" " * (2**20 + 1)) == 413
    assert bot.sql("SELECT * FROM games") == []


async def test_the_secret_is_derived_unless_it_is_set(bot, api, deliver, port):
    derived = api.webhook["secret_token"]
    assert TOKEN.split(":")[1] not in derived
    for setting, expected in (("", derived), ("my-own", "my-own")):
        await bot.restart(
            WEBHOOK_URL="https://example.org/hook", PORT=str(port), WEBHOOK_SECRET=setting
        )
        assert api.webhook["secret_token"] == expected


@pytest.mark.logs_errors
async def test_a_webhook_notices_that_its_token_was_revoked(bot, api, deliver):
    api.token = "revoked"
    await bot.wait(61)
    with pytest.raises(SettingsError, match="TELEGRAM_BOT_TOKEN was rejected"):
        await bot.running


async def test_health_follows_polling(bot, api, http, port):
    await bot.restart(PORT=str(port))
    for _ in range(5):  # Quiet, but working.
        await bot.skip(20)
        api.wake()
        await bot.settle()
        assert (await http("GET", "/healthz"))[0] == 200
    await bot.skip(61)  # The poll never comes back.
    assert await http("GET", "/healthz") == (503, "no recent answer from Telegram\n")
    assert (await http("GET", "/metrics"))[0] == 404
    assert (await http("POST", "/", json={"update_id": 1}))[0] == 404


async def test_metrics(bot, api, chat, http, port):
    await bot.restart(METRICS_PORT=str(port))

    async def once(method, parameters, request):
        if method == "sendMessage":
            api.interfere = None
            raise ApiError(429, "Too Many Requests", retry_after=1)

    api.interfere = once
    for text in ("/play", "/board", "/count 3"):
        await bot.say(chat, text)
    _, report = await http("GET", "/metrics")
    assert {
        'hanoi_updates_total{outcome="applied"} 3.0',
        "hanoi_update_seconds_count 3.0",
        'hanoi_drawing_seconds_count{kind="board"} 1.0',
        'hanoi_pictures_total{how="reused"} 1.0',
        "hanoi_outbox_depth 0.0",
        "hanoi_flood_waits_total 1.0",
    } <= set(report.splitlines())
