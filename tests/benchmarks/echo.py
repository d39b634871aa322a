"""python-telegram-bot with its defaults, echoing one word."""

import os

from telegram.ext import Application, CommandHandler


async def echo(update, context):
    await update.message.reply_text("ok")


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(os.environ["TELEGRAM_API_URL"] + "/bot").build()
    application.add_handler(CommandHandler(["move", "play"], echo))
    application.run_polling()
