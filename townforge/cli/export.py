EXAMPLES = ""


def export() -> None:
    raise NotImplementedError
