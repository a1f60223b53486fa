"""What every image promises, however it is entered."""

import re
import secrets
import shlex
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.conftest import remove_images
from tests.support.channel import PLACEHOLDER, Channel
from tests.support.project import Project

STRANGER = "54321:54321"
VALUE = 'it\'s "a" $value \\ with spaces'
POST_LINK = """set -e
mkdir -p "$PREFIX/share"
folder=$(mktemp -d) && file=$(mktemp -p "$folder")
echo "$(cat "$PREFIX/first") then $PKG_NAME $PKG_VERSION" >"$file"
mv "$file" "$folder/table" && mv "$folder" "$PREFIX/share/demo"
ls /sys/class/net >"$PREFIX/share/interfaces"
"""
DOWNLOAD = "python3 -c 'import socket; socket.create_connection((\"127.0.0.1\", 9))'"


@contextmanager
def started(engine, image, entrypoint, **options):
    container = engine.containers.create(image, [], entrypoint=entrypoint, network_mode="none", **options)
    try:
        container.start()
        yield container
    finally:
        container.remove(force=True)


def output_of(engine, image, entrypoint, **options):
    with started(engine, image, entrypoint, **options) as container:
        assert container.wait()["StatusCode"] == 0, container.logs().decode()
        return container.logs(stderr=False).decode()


@pytest.fixture(scope="module")
def demo(engine, store, base_image, tmp_path_factory):
    root = tmp_path_factory.mktemp("demo")
    project, channel = Project(root / "workspace", store), Channel(root / "mirror")
    project.variables["TOOLKIT_CONDA_MIRROR"] = str(channel.mirror)
    channel.add("zlast", files={"bin/.zlast-post-link.sh": 'echo "$PKG_NAME" >"$PREFIX/first"'})
    files = {
        "bin/demo": f"#!/bin/sh\necho {PLACEHOLDER}\n",
        "bin/tac": "#!/bin/sh\necho from the package\n",
        "bin/.demo-post-link.sh": POST_LINK,
        "lib/demo.bin": f"\0{PLACEHOLDER}/lib\0end",
        "etc/conda/activate.d/demo.sh": f'echo hi; export DEMO={shlex.quote(VALUE)} DEMO_HOME="$CONDA_PREFIX/share"',
        "etc/conda/env_vars.d/demo.json": '{"DEMO_JSON": "set"}',
    }
    channel.add("demo", depends=["zlast"], files=files)
    project.catalogue({"demo": {"conda": "conda-forge::demo", "commands": ["demo"]}})
    yield project.build(project.task(f"test-{secrets.token_hex(4)}", ["demo"]))["image"]
    remove_images(engine, root)


@pytest.fixture(scope="module")
def prefix(engine, demo):
    return output_of(engine, demo, ["printenv", "CONDA_PREFIX"]).strip()


@pytest.fixture(params=["exec", "login shell", "entrypoint", "another uid"])
def enter(request, engine, demo):
    def run(*command):
        if request.param == "exec":
            with started(engine, demo, ["sleep", "600"]) as container:
                status, output = container.exec_run(list(command))
            assert status == 0, output
            return output.decode()
        if request.param == "login shell":
            return output_of(engine, demo, ["bash", "-lc", shlex.join(command)])
        return output_of(engine, demo, list(command), user=STRANGER if request.param == "another uid" else None)

    return run


@pytest.mark.xdist_group("demo")
class TestEveryWayIn:
    def test_a_package_s_program_comes_before_the_base_s(self, enter):
        assert enter("tac") == "from the package\n"

    def test_activation_has_taken_effect(self, enter, prefix):
        assert enter("printenv", "DEMO", "DEMO_HOME", "DEMO_JSON").splitlines() == [VALUE, f"{prefix}/share", "set"]

    def test_post_link_scripts_ran_in_order_and_their_files_are_readable(self, enter, prefix):
        assert enter("cat", f"{prefix}/share/demo/table") == "zlast then demo 1.0\n"


@pytest.mark.xdist_group("demo")
def test_the_prefix_is_replaced_in_text_and_binary_files(engine, demo, prefix):
    binary = "\0" + f"{prefix}/lib".ljust(len(PLACEHOLDER) + 4, "\0") + "\0end"
    assert output_of(engine, demo, ["sh", "-c", f"demo; cat {prefix}/lib/demo.bin"]) == f"{prefix}\n{binary}"


@pytest.mark.xdist_group("demo")
def test_a_build_has_only_a_loopback_interface(engine, demo, prefix):
    assert output_of(engine, demo, ["cat", f"{prefix}/share/interfaces"]).split() == ["lo"]


def test_every_image_has_a_working_shell_kit_for_any_uid(engine, base_image):
    script = """set -eo pipefail
        cd ~ && printf 'b 1\\na 2\\n' | sort | grep a | sed s/2/3/ | awk '{print $2}' | gzip >x.gz
        tar -c x.gz | tar -xO | gunzip
        python3 -c 'import ssl; print(ssl.create_default_context().cert_store_stats()["x509_ca"])'"""
    result, authorities = output_of(engine, base_image, ["bash", "-c", script], user=STRANGER).split()
    assert result == "3" and int(authorities) > 100


@pytest.mark.parametrize(("user", "name"), [("0", "root"), (STRANGER, "uid-54321")])
def test_the_base_has_what_tools_expect_of_a_machine(engine, base_image, user, name):
    script = """set -e
        python3 -c 'import getpass, os, pwd, socket
print(getpass.getuser(), pwd.getpwuid(os.getuid()).pw_dir, socket.gethostbyname(socket.gethostname())[:4])'
        whoami; eval "echo ~$(whoami)"; touch ~/x
        TZ=Asia/Kathmandu date -d @1700000000 +%z
        printf 'B\\nµ\\na\\n' | LC_ALL=en_US.UTF-8 sort"""
    found = output_of(engine, base_image, ["bash", "-c", script], user=user).split()
    assert found == [name, "/home/user", "127.", name, "/home/user", "+0545", "a", "B", "µ"]


def refused(builder, channel, task_id, files):
    channel.add("demo", files=files)
    builder.catalogue({"demo": {"conda": "conda-forge::demo", "commands": ["demo"]}})
    text = builder.toolkit("build", builder.task(task_id, ["demo"]), expect=1).err
    assert not (builder.root / f"lockfiles/{task_id}/image.json").exists()
    return text


@pytest.mark.parametrize("script", [DOWNLOAD, f"{DOWNLOAD}\ntrue"], ids=["and fails", "and carries on"])
def test_a_post_link_script_that_downloads_stops_the_build(builder, channel, task_id, script):
    files = {"bin/demo": "#!/bin/sh\n", "bin/.demo-post-link.sh": f"({script}) 2>&1 | tail -1; exit $PIPESTATUS"}
    text = refused(builder, channel, task_id, files)
    assert "the post-link script of demo 1.0" in text and "no network" in text and "Connection refused" in text


def test_a_tool_that_needs_a_missing_library_stops_the_build(builder, channel, task_id, engine, base_image):
    with started(engine, base_image, ["sleep", "600"]) as container:
        program = container.exec_run(["cat", "/usr/bin/sed"]).output
    assert b"libacl.so.1\0" in program
    text = refused(builder, channel, task_id, {"bin/demo": program.replace(b"libacl.so.1\0", b"libnil.so.9\0")})
    assert "`demo` of demo needs the library libnil.so.9" in text


def test_a_tool_whose_package_raises_as_it_is_imported_stops_the_build(builder, channel, task_id):
    script = '#!/bin/sh\nPYTHONPATH=/opt/conda/site-packages exec python3 -c "import demo"\n'
    text = refused(builder, channel, task_id, {"bin/demo": script, "site-packages/demo/__init__.py": "len()\n"})
    assert "TypeError: len() takes exactly one argument" in text

    made = {"class": "File", "location": "prepared:made.txt"}
    builder.write(f"tasks/{task_id}/make.sh", "touch made.txt\n")
    case = {
        "prepare": {"script": "make.sh"},
        "job": {"data": made},
        "outputs": {"out": {"asserts": [{"has_text": {"text": "a"}}]}},
    }
    text = builder.toolkit("verify", builder.task(task_id, ["demo"], reference="demo", cases=[case]), expect=1).text
    assert "TypeError" in text and "bad-input-file" not in text


@pytest.mark.parametrize(("path", "content"), [("activate.d/x.sh", "exit 0"), ("env_vars.d/x.json", "[")])
def test_broken_activation_stops_the_build(builder, channel, task_id, path, content):
    text = refused(builder, channel, task_id, {"bin/demo": "#!/bin/sh\n", f"etc/conda/{path}": content})
    assert re.search(f"etc/conda/{Path(path).parent}.*task.yml", text, re.DOTALL)


def test_a_debian_shim_gives_a_tool_its_usual_name(builder, task_id, engine):
    builder.catalogue({"calc": {"debian": "bc", "commands": ["Calc"], "debian_shims": {"Calc": "/usr/bin/bc -l"}}})
    image = builder.build(builder.task(task_id, ["calc"]))["image"]
    script = "echo 1/4 >'a sum' && Calc 'a sum'"
    assert float(output_of(engine, image, ["bash", "-lc", script], user=STRANGER, working_dir="/task")) == 0.25


@pytest.mark.xdist_group("mapping")
@pytest.mark.slow
def test_a_uid_with_no_passwd_entry_has_a_home_and_imports_matplotlib(project, engine):
    project.toolkit("init", "--task", "mapping")
    code = "import matplotlib.pyplot, os; open(os.path.expanduser('~/x'), 'w'); print(matplotlib.get_configdir())"
    image = project.build("mapping")["image"]
    assert output_of(engine, image, ["python3", "-c", code], user=STRANGER).startswith("/home/user/")


@pytest.mark.parametrize("order", [("linker", "filler"), ("filler", "linker")])
def test_a_link_to_a_folder_leads_there_from_any_layer(builder, channel, engine, task_id, order):
    channel.add("linker", files={"sys/lib64/own": "own\n", "sys/lib": "-> lib64"})
    channel.add("filler", files={"sys/lib/deep/more": "more\n"})
    for count in (1, 2):  # the second lies in a layer on top
        image = builder.build(builder.task(task_id, spec={"packages": {"conda": list(order[:count])}}))["image"]
    command = ["sh", "-c", "cd /opt/conda/sys && readlink lib && cat lib/own lib64/deep/more"]
    assert engine.containers.run(image, command, network_mode="none", remove=True) == b"lib64\nown\nmore\n"
