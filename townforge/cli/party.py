EXAMPLES = ""


def party() -> None:
    raise NotImplementedError
