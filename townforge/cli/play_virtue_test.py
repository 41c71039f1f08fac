EXAMPLES = ""


def virtue_test() -> None:
    raise NotImplementedError
