from bot.chat.text import Text, fill
from bot.i18n import translated
from bot.views.games.base import GameView


class SocialGameView(GameView):
    why_no_hints = translated(
        "The best move depends on who the others are, and on whom they want to help."
    )

    def unsolved(self) -> Text:
        return fill(
            "Working backward needs two sides, where one's win is the other's loss. Here several "
            "can win, so the best move depends on whom the others choose to help. That is why "
            "there is no perfect player, and why your machine keeps track of favours."
        )
