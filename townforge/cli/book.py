EXAMPLES = ""


def book() -> None:
    raise NotImplementedError
