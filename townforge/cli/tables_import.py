EXAMPLES = ""


def import_tables() -> None:
    raise NotImplementedError
