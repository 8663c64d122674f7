"""The words that a link to the bot carries after /start."""

# The words in links to the private chat, each followed by a dash and the class's code.
JOIN_LINK, PLAY_LINK, RESULTS_LINK = "join", "play", "results"
