EXAMPLES = ""


def conflict() -> None:
    raise NotImplementedError
