EXAMPLES = ""


def schema() -> None:
    raise NotImplementedError
