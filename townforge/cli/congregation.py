EXAMPLES = ""


def congregation() -> None:
    raise NotImplementedError
