EXAMPLES = ""


def dilemma() -> None:
    raise NotImplementedError
