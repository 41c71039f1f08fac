EXAMPLES = ""


def advance() -> None:
    raise NotImplementedError
