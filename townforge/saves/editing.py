"""Changes a saved file in place, so that nothing is lost however it goes."""

from itertools import count
from pathlib import Path

from townforge.errors import Problem, UserError
from townforge.model.saved import Saved
from townforge.saves.files import write_file
from townforge.saves.patch import patched
from townforge.saves.store import read_saved, saved_file
from townforge.yamlfile import parse_yaml, read_text

PREVIOUS = "previous"
BYTE_ORDER_MARK = "\ufeff"


def update(path: Path, before: Saved, after: Saved) -> Path:
    """Rewrites just what differs, reads the result back, and returns where the previous version is kept."""
    path = saved_file(path)
    old = read_text(path, "utf-8")
    text = old.removeprefix(BYTE_ORDER_MARK).replace("\r\n", "\n").replace("\r", "\n")

    def reads_as(text: str, thing: Saved) -> bool:
        try:
            return read_saved(parse_yaml(text, str(path))).plain() == thing.plain()
        except UserError:
            return False

    if not reads_as(text, before):
        raise UserError(
            Problem(str(path), 0, "This file changed while the command ran, so it was left alone. Try again.")
        )
    text = patched(text, before.plain(), after.plain())
    if not reads_as(text, after):
        cause = "The change did not read back as meant, so the file was left alone."
        raise UserError(Problem(str(path), 0, f"{cause} If it has YAML aliases (& and *), write them out in full."))
    if "\r\n" in old:
        text = text.replace("\n", "\r\n")
    spares = (path.parent / PREVIOUS / f"{path.stem}-{number}{path.suffix}" for number in count(1))
    backup = next(spare for spare in spares if not spare.exists())
    write_file(backup, old.encode(), durable=True)
    write_file(path, (BYTE_ORDER_MARK * old.startswith(BYTE_ORDER_MARK) + text).encode(), durable=True)
    return backup
