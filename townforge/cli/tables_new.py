EXAMPLES = ""


def new() -> None:
    raise NotImplementedError
