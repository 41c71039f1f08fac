"""Each stated limit, passed in a process that has little memory and little time."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

MEGABYTES, CPU_SECONDS = 700, 10
ROLL = ("roll", "t0", "--tables", "in.yaml")
RENDER = ("render", "in.yaml", "--format", "md")
IMPORT = ("tables", "import", "in.yaml", "--from")


def lines(count, line):
    return "".join(line.format(n=n, next=n + 1) + "\n" for n in range(count))


CASES = {
    "file size": (RENDER, lambda: "#" * 20_000_001, "20 MB"),
    "nesting": (RENDER, lambda: "name: " + "[" * 100_000 + "]" * 100_000, "40 levels"),
    "values": (RENDER, lambda: "name: [" + "a," * 2_000_000 + "]", "1,000,000 values"),
    "aliases": (RENDER, lambda: "a0: &a0 [x]\n" + lines(60, "a{next}: &a{next} [*a{n}, *a{n}]"), "aliases"),
    "people": (RENDER, lambda: "name: A\npeople:\n" + lines(50_000, "  p{n}: P{n}"), "1,000 people"),
    "phrases": (RENDER, lambda: "name: A\nwords:\n" + lines(9, "  w{n}: " + "$w{next} " * 40) + "  w9: x", "1,000"),
    "depth": (ROLL, lambda: lines(5_000, "t{n}: [$t{next}]") + "t5000: [x]", "limit is 50"),
    "expansion": (ROLL, lambda: lines(40, "t{n}: [$t{next} $t{next} $t{next}]") + "t40: [x]", "20,000 pieces"),
    "dice": (ROLL, lambda: "t0: {dice: 999999d999999, rows: [{roll: 1, text: x}]}", "1 to 100 dice"),
    "guests": (("town", "--with", "in.yaml"), lambda: lines(50_000, "- name: P{n}"), "1 to 30 people"),
    "chapters": (("book", "in.yaml"), lambda: "kind: book\ntitle: B\nchapters:\n" + lines(50_000, "- t{n}"), "1000"),
    "imported rows": ((*IMPORT, "csv"), lambda: lines(200_000, "{next},row"), "limit"),
    "imported nesting": ((*IMPORT, "foundry"), lambda: "[" * 1_000_000, "too deep"),
    "imported quotes": ((*IMPORT, "markdown"), lambda: "> " * 4_000 + "x", "too deep"),
    "rolls": (("roll", "surnames", "-n", "9" * 12), str, "1,000,000"),
    "towns": (("book", "--towns", "9" * 12), str, "1,000 towns"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 10**6,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)


@pytest.mark.parametrize("case", CASES)
def test_input_past_a_limit_is_refused_under_a_cap_and_writes_nothing(tmp_path, case):
    args, content, message = CASES[case]
    (tmp_path / "in.yaml").write_text(content(), encoding="utf-8")
    command = [sys.executable, "-m", "townforge", *args]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=cap)
    assert (ran.returncode, ran.stdout) == (1, ""), ran.stderr[-500:]
    assert message in ran.stderr
    assert "Traceback" not in ran.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.yaml"]
