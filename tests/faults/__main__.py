import asyncio
import sys
from tempfile import TemporaryDirectory

from tests.faults.runs import crowd, kills, pace
from tests.support.process import Server
from tests.support.standin import StandIn

RUNS = {"pace": pace, "kills": kills, "crowd": crowd}


async def main(names):
    for name in names:
        with TemporaryDirectory() as folder:
            async with StandIn() as api, Server(api, folder) as server:
                await server.ready()
                report = await RUNS[name](api, server)
                assert api.faults == [], api.faults[:5]
                assert "Traceback" not in server.output, server.output[-3000:]
                print(f"{name}: {report}; no 429 earned, no call refused", flush=True)


asyncio.run(main(sys.argv[1:] or RUNS))
