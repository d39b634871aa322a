"""Turns a letter into the right Bot API call."""

from typing import Any
from urllib.parse import quote, urlencode

import telegram
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputFile, InputMediaPhoto
from telegram.constants import ParseMode

from bot import media
from bot.french import welcome
from bot.french.markup import paragraphs, pre
from bot.media import File
from bot.messages import Button, Does, Gif, Keyboard, MoveList, Video
from bot.telegram.gallery import Gallery
from bot.telegram.letters import Letter
from renderer.animator import measure

UPLOAD_TIMEOUT = 120.0
PICTURE_PATIENCE, VIDEO_PATIENCE = 1.0, 30.0  # How long to wait for another chat's upload.


class Courier:
    def __init__(self, bot: Bot, gallery: Gallery) -> None:
        self._bot, self._gallery = bot, gallery

    async def send(self, letter: Letter) -> int:
        """Returns the message's id. Raises `TelegramError`."""
        message = letter.message
        if message.media is None:
            return await self._send_text(letter, message.text)
        if letter.as_text:
            stand_in = pre(message.text_board) if message.text_board else welcome.MEDIA_REFUSED
            return await self._send_text(letter, paragraphs(message.text, stand_in))

        exhibit = letter.exhibit = self._gallery.exhibit(message.media)
        patience = VIDEO_PATIENCE if media.is_slow(message.media) else PICTURE_PATIENCE
        async with self._gallery.sending(exhibit, patience) as source:
            sent = await self._send_media(letter, source)
            held = sent.photo[-1] if sent.photo else sent.animation or sent.document
            if isinstance(source, File) and held:
                await self._gallery.uploaded(exhibit, held.file_id)
        return sent.message_id

    async def _send_text(self, letter: Letter, text: str) -> int:
        if letter.edits:
            await self._bot.edit_message_text(
                text, parse_mode=ParseMode.HTML, **self._address(letter)
            )
            return letter.edits
        sent = await self._bot.send_message(
            text=text, parse_mode=ParseMode.HTML, **self._address(letter)
        )
        return sent.message_id

    async def _send_media(self, letter: Letter, source: str | File) -> telegram.Message:
        caption: dict[str, Any] = {"caption": letter.message.text, "parse_mode": ParseMode.HTML}
        address = self._address(letter)
        file: str | InputFile
        if isinstance(source, File):
            file = InputFile(source.data, source.name, attach=bool(letter.edits))
        else:
            file = source
        if letter.edits:
            edited = await self._bot.edit_message_media(InputMediaPhoto(file, **caption), **address)
            assert isinstance(edited, telegram.Message)
            return edited
        match letter.message.media:
            case Video(animation):
                return await self._bot.send_animation(
                    animation=file,
                    read_timeout=UPLOAD_TIMEOUT,
                    **measure(animation)._asdict(),
                    **caption,
                    **address,
                )
            case Gif() | MoveList():  # Undetected, or Telegram would turn a GIF into a small video.
                return await self._bot.send_document(
                    document=file,
                    disable_content_type_detection=True,
                    read_timeout=UPLOAD_TIMEOUT,
                    **caption,
                    **address,
                )
        return await self._bot.send_photo(photo=file, **caption, **address)

    def _address(self, letter: Letter) -> dict[str, Any]:
        address = {
            "chat_id": letter.place.chat,
            "reply_markup": self._markup(letter.message.keyboard),
        }
        if letter.edits:
            return address | {"message_id": letter.edits}
        quoting = letter.quotes and telegram.ReplyParameters(
            letter.quotes, allow_sending_without_reply=True
        )
        return address | {
            "message_thread_id": letter.place.thread or None,
            "reply_parameters": quoting,
        }

    def _markup(self, keyboard: Keyboard) -> InlineKeyboardMarkup | None:
        return (
            InlineKeyboardMarkup([list(map(self._button, row)) for row in keyboard])
            if keyboard
            else None
        )

    def _button(self, button: Button) -> InlineKeyboardButton:
        match button.does:
            case Does.TAP:
                return InlineKeyboardButton(button.label, callback_data=button.data)
            case Does.OPEN_PRIVATELY:
                return InlineKeyboardButton(
                    button.label, url=f"{self._bot.link}?start={button.data}"
                )
            case Does.SHARE:
                query = urlencode({"url": self._bot.link, "text": button.data}, quote_via=quote)
                return InlineKeyboardButton(button.label, url=f"https://t.me/share/url?{query}")
