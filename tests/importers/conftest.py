import pytest

from townforge.errors import UserError
from townforge.importers.read import read_tables


@pytest.fixture
def read(tmp_path):
    """Reads some text as a file with this suffix."""

    def read(suffix, text, **options):
        path = tmp_path / f"sample.{suffix}"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_tables(path, **options)

    return read


@pytest.fixture
def rows(read):
    """The roll and text of each row of a file's only table."""

    def rows(suffix, text, **options):
        [table] = read(suffix, text, **options).tables
        return [f"{row.roll}={row.text}" if row.roll else row.text for row in table.rows]

    return rows


@pytest.fixture
def faults(read):
    """The message on each line of a file that is refused."""

    def faults(suffix, text, **options):
        with pytest.raises(UserError) as refused:
            read(suffix, text, **options)
        return {problem.line: problem.message for problem in refused.value.problems}

    return faults
