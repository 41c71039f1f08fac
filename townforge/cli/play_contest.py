EXAMPLES = ""


def contest() -> None:
    raise NotImplementedError
