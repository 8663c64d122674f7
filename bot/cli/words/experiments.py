"""What `matchbox experiment` says, besides the story that the chat tells too."""


def conclusion(answer: str, seed: int) -> str:
    return f"Answer: {answer} (seed {seed})."
