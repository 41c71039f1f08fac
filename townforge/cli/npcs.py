EXAMPLES = ""


def npcs() -> None:
    raise NotImplementedError
