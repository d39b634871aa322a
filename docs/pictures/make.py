"""Remakes the manual's pictures, by asking the bot for them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

CONVERSATIONS = {
    "hanoi.gif": ["/hanoi 4 gif"],
    "step.png": ["/step 5 11"],
    "sheet.png": ["/hanoi 3 image"],
    "why.png": ["/why"],
    "tree.png": ["/tree 3"],
    "map.png": ["/play 3", "/move ab ac bc ab cb ca", "/map"],
}

for name, messages in CONVERSATIONS.items():
    with TemporaryDirectory() as folder:
        settings = {"DATABASE_URL": f"sqlite:///{folder}/hanoi.db", "XDG_CACHE_HOME": folder}
        program = Path(sys.executable).with_name("hanoi-bot")
        output = subprocess.check_output(
            [program, "chat", *messages], env=os.environ | settings, text=True
        )
        shutil.copy(
            re.findall(r"^/.*\.(?:png|gif)$", output, re.M)[-1], Path(__file__).with_name(name)
        )
