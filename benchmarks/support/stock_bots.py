"""The baselines: each library editing a board and storing nothing.

Both are at their defaults, except that python-telegram-bot is set to handle updates concurrently,
as discord.py and Matchbox do.
They read the same MATCHBOX_ variables as the real bot, and so reach only the stand-ins.
"""

import os
import sys
from typing import Any

# As many buttons as an average Nim board has.
LABELS = ("Take 1", "Take 2", "Take 3", "Cups", "Why?")


def telegram_bot() -> None:
    from telegram import InlineKeyboardButton, InlineKeyboardMarkup
    from telegram.ext import Application, CallbackQueryHandler, CommandHandler

    def keyboard(move: int) -> InlineKeyboardMarkup:
        keys = [InlineKeyboardButton(label, callback_data=f"{move}:{label}") for label in LABELS]
        return InlineKeyboardMarkup([keys])

    async def start(update: Any, context: Any) -> None:
        await update.message.reply_text("Move 0", reply_markup=keyboard(0))

    async def press(update: Any, context: Any) -> None:
        move = int(update.callback_query.data.split(":")[0]) + 1
        await update.callback_query.answer()
        await update.callback_query.edit_message_text(f"Move {move}", reply_markup=keyboard(move))

    builder = Application.builder().token(os.environ["MATCHBOX_TELEGRAM_TOKEN"])
    builder = builder.concurrent_updates(True)
    application = builder.base_url(os.environ["MATCHBOX_TELEGRAM_API_URL"] + "/bot").build()
    application.add_handlers([CommandHandler("nim", start), CallbackQueryHandler(press)])
    application.run_polling()


def discord_bot() -> None:
    import discord
    import yarl

    discord.http.Route.BASE = os.environ["MATCHBOX_DISCORD_API_URL"]
    gateway = yarl.URL(os.environ["MATCHBOX_DISCORD_GATEWAY_URL"])
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = gateway

    def view(move: int) -> discord.ui.View:
        buttons = discord.ui.View(timeout=None)
        for label in LABELS:
            buttons.add_item(discord.ui.Button(label=label, custom_id=f"{move}:{label}"))
        buttons.stop()
        return buttons

    class Client(discord.Client):
        async def setup_hook(self) -> None:
            await tree.sync()

        async def on_interaction(self, interaction: Any) -> None:
            if interaction.type == discord.InteractionType.component:
                move = int(interaction.data["custom_id"].split(":")[0]) + 1
                await interaction.response.edit_message(content=f"Move {move}", view=view(move))

    client = Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command(description="Play")
    async def nim(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Move 0", view=view(0))

    client.run(os.environ["MATCHBOX_DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    {"telegram": telegram_bot, "discord": discord_bot}[sys.argv[1]]()
