EXAMPLES = ""


def rules() -> None:
    raise NotImplementedError
