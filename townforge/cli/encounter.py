EXAMPLES = ""


def encounter() -> None:
    raise NotImplementedError
