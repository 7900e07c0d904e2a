import errno
import subprocess
import sys

import pytest

from plausibility import InputError
from plausibility.adapters.extras import require
from plausibility.adapters.files import atomic_path, read_text, write_atomically


def test_a_full_disk_leaves_the_old_file(tmp_path):
    file = tmp_path / "new/out.txt"
    write_atomically(file, "old é")
    with pytest.raises(InputError, match="out.txt.*No space"), atomic_path(file) as draft:
        draft.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert read_text(file) == "old é"
    assert list(file.parent.iterdir()) == [file]


def test_a_kill_leaves_the_old_file(tmp_path):
    (file := tmp_path / "out.txt").write_text("old")
    script = """import sys
from plausibility.adapters.files import atomic_path
with atomic_path(sys.argv[1]) as draft:
    print(draft.write_text("half"), flush=True)
    input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, file], **pipes) as process:
        assert process.stdout.readline().strip() == b"4"
        process.kill()
        process.wait()
    assert file.read_text() == "old"
    assert [each for each in tmp_path.iterdir() if not each.name.startswith(".")] == [file]


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", b"data")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"data"


def test_a_folder_is_no_output_file(tmp_path):
    with pytest.raises(InputError, match="it is a folder"):
        write_atomically(tmp_path, "")


def test_a_missing_extra_gives_the_command():
    with pytest.raises(InputError, match=r'pip install ".\[ray\]"'):
        require("a_package_that_is_not_installed", "ray", "--ray")
