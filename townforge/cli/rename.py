EXAMPLES = ""


def rename() -> None:
    raise NotImplementedError
