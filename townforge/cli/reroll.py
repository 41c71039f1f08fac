EXAMPLES = ""


def reroll() -> None:
    raise NotImplementedError
