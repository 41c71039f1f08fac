EXAMPLES = ""


def fallout() -> None:
    raise NotImplementedError
