"""publish and pull, against a real registry."""

import base64
import datetime
import json
import os
import random
import subprocess
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from hypothesis import given
from hypothesis import strategies as st

from tests.support.project import Project
from tests.support.registry import PASSWORD, USER, docker_config, running_registry, wire
from tests.support.server import serving_function
from toolkit.host.programs import find_program
from toolkit.host.registry.blobs import _compressed
from toolkit.host.registry.client import Registry
from toolkit.host.store import Store
from toolkit.model.records.image_names import repository_name
from toolkit.model.settings import Settings
from toolkit.model.tasks.task import ID_PATTERN

pytestmark = pytest.mark.xdist_group("registry")

CASES = [{"name": "hello", "job": {}, "outputs": {"out": {"asserts": [{"has_text": {"text": "greet"}}]}}}]
HTPASSWD = {"htpasswd": {"realm": "test", "path": "/config/htpasswd"}}


@pytest.fixture
def author(builder, channel, tmp_path):
    """A workspace that can make verified tasks, and has no credentials."""
    channel.add("greet")
    channel.add("other")
    builder.catalogue(channel.tools())
    builder.variables["DOCKER_CONFIG"] = str(tmp_path / "no-credentials")
    return builder


def verified(project, task_id, tools=("greet",)):
    project.task(task_id, tools, reference="".join(f"{tool} >>final_answer/out\n" for tool in tools), cases=CASES)
    return project.verify(task_id)[0]["digest"]


def publish(project, task_id, host, *options, **more):
    return project.toolkit("publish", task_id, "--registry", f"{host}/bench", "--json", *options, **more)


def pull(project, task_id, host, *options, **more):
    return project.toolkit("pull", task_id, "--registry", f"{host}/bench", "--json", *options, **more)


def test_what_is_pulled_is_what_passed(author, registry, engine, task_id, tmp_path):
    digest = verified(author, task_id)
    (published,) = publish(author, task_id, registry.host).json
    assert published["digest"] == digest
    assert published["manifest"] == registry.manifest_digest(f"bench/{task_id}", "latest")
    assert registry.host not in author.read(f"lockfiles/{task_id}/published.json")

    engine.images.remove(digest, force=True)
    empty_store = {"TOOLKIT_CACHE_DIR": tmp_path / "empty"}
    (pulled,) = pull(author, task_id, registry.host, env=empty_store).json
    assert (pulled["digest"], engine.images.get(pulled["image"]).id) == (digest, digest)
    run = author.toolkit("verify", task_id, "--json", env=empty_store)
    assert run.json[0]["status"] == "passed"
    assert "building" not in run.err

    engine.images.remove(digest, force=True)
    assert engine.images.pull(published["image"]).id == digest  # plain `docker pull`


def test_the_index_serves_someone_with_no_workspace(author, registry, engine, task_id, tmp_path):
    digest = verified(author, task_id)
    publish(author, task_id, registry.host)
    engine.images.remove(digest, force=True)
    visitor = Project(tmp_path / "visitor", tmp_path / "visitor-store")
    (visitor.root / "tasks").rmdir()
    assert pull(visitor, task_id, registry.host).json[0]["digest"] == digest
    assert engine.containers.run(digest, ["greet"], remove=True, network_mode="none") == b"greet 1.0\n"
    assert f"did you mean {task_id}" in pull(visitor, task_id[:-1], registry.host, expect=3).err
    assert visitor.files() == {}


def test_attachments_describe_the_image(author, registry, task_id):
    digest = verified(author, task_id)
    (published,) = publish(author, task_id, registry.host, "--source", "https://example.org/bench").json
    documents = registry.attachments(f"bench/{task_id}", published["manifest"])
    locked = [package for layer in author.lock_of(task_id)["layers"] for package in layer["packages"]]
    sbom = documents["sbom.cdx.json"]
    assert sbom["bomFormat"] == "CycloneDX"
    assert {each["hashes"][0]["content"] for each in sbom["components"]} == {each["sha256"] for each in locked}
    assert "pkg:conda/greet@1.0?build=0&channel=conda-forge&subdir=linux-64" in sbom["dependencies"][0]["dependsOn"]
    assert f"sha256:{documents['provenance.json']['subject'][0]['digest']['sha256']}" == published["manifest"]
    assert (documents["hello.json"]["status"], documents["hello.json"]["bound_to"]["digest"]) == ("passed", digest)
    assert documents["lock.json"] == author.lock_of(task_id)
    annotations = registry.get(f"bench/{task_id}/manifests/latest").json()["annotations"]
    assert annotations["org.opencontainers.image.source"] == "https://example.org/bench"


def test_nothing_is_sent_twice(author, registry, task_id):
    verified(author, task_id)
    verified(author, f"{task_id}-b")
    requests = []

    def note(data):
        requests.extend([data.split(b" ")[0]] if data.startswith((b"PUT /", b"PATCH /", b"POST /")) else [])

    with wire(registry.port, note) as host:
        first = author.toolkit("publish", task_id, "--registry", f"{host}/{task_id}", "--json").json[0]
        assert first["uploaded"] > 10_000_000
        requests.clear()
        again = author.toolkit("publish", task_id, "--registry", f"{host}/{task_id}", "--json").json[0]
        assert (again["manifest"], again["uploaded"], requests) == (first["manifest"], 0, [])
        sibling = author.toolkit("publish", f"{task_id}-b", "--registry", f"{host}/{task_id}", "--json").json[0]
        assert sibling["uploaded"] == 0  # the same layers, in another repository


def test_the_authors_status_is_published_as_such(author, registry, task_id):
    author.task(task_id, ["greet"], reference="greet >final_answer/out\n", cases=[CASES[0] | {"data": "author"}])
    author.verify(task_id)
    (published,) = publish(author, task_id, registry.host).json
    attached = registry.attachments(f"bench/{task_id}", published["manifest"])
    stated = attached["provenance.json"]["predicate"]["buildDefinition"]["internalParameters"]
    assert (published["status"], stated["status"], stated["unverified"]) == ("verified-author",) * 2 + (False,)
    assert attached["hello.json"]["data"] == "author"


def test_only_a_current_pass_is_published(author, registry, task_id):
    verified(author, task_id)
    author.write(f"tasks/{task_id}/reference.sh", "true\n")
    assert "no current passing receipt" in publish(author, task_id, registry.host, expect=1).err
    author.verify(task_id, expect=1)
    assert "the case hello fails" in publish(author, task_id, registry.host, expect=1).err
    assert registry.get(f"bench/{task_id}/tags/list").status_code == 404

    (published,) = publish(author, task_id, registry.host, "--allow-unverified").json
    provenance = registry.attachments(f"bench/{task_id}", published["manifest"])["provenance.json"]
    assert provenance["predicate"]["buildDefinition"]["internalParameters"]["unverified"] is True
    assert json.loads(author.read(f"lockfiles/{task_id}/published.json"))["unverified"] is True
    assert "without a passing receipt" in pull(author, task_id, registry.host).err


def test_a_tag_moves_only_when_told_and_never_decides_a_pull(author, registry, engine, task_id, tmp_path):
    name, old = f"bench/{task_id}", verified(author, task_id)
    first = publish(author, task_id, registry.host).json[0]["manifest"]
    reader = Project(tmp_path / "reader", tmp_path / "reader-store")
    for path, content in author.files().items():
        reader.write(path, content)

    new = verified(author, task_id, ("greet", "other"))
    refusal = publish(author, task_id, registry.host, expect=1).err
    assert all(part in refusal for part in (":latest names another image", old, new, "--move-tag"))
    assert registry.manifest_digest(name, "latest") == first
    assert "moved the tag latest" in publish(author, task_id, registry.host, "--move-tag").err
    registry.retag(name, "latest", old[7:19])
    engine.images.remove(old, force=True)
    assert pull(reader, task_id, registry.host).json[0]["digest"] == old
    assert engine.images.get(old)


def test_each_compression_has_its_own_manifest_and_tag(author, channel, registry, engine, task_id, tmp_path):
    channel.add("bulk", files={"bin/bulk": "#!/bin/sh\n", "share/bulk": task_id.encode() * 1_500_000})
    author.catalogue(channel.tools())
    name, digest = f"bench/{task_id}", author.build(author.task(task_id, ["bulk"]))["digest"]

    def publish_as(compression, *options, **more):
        return publish(
            author, task_id, registry.host, "--allow-unverified", "--compression", compression, *options, **more
        )

    (zstd,) = publish_as("zstd").json
    layers = registry.get(f"{name}/manifests/latest").json()["layers"]
    assert {layer["mediaType"] for layer in layers} == {"application/vnd.oci.image.layer.v1.tar+zstd"}
    engine.images.remove(digest, force=True)
    (pulled,) = pull(author, task_id, registry.host, env={"TOOLKIT_CACHE_DIR": tmp_path / "empty"}).json
    assert (pulled["digest"], pulled["manifest"]) == (digest, zstd["manifest"])
    assert 0 < pulled["downloaded"] <= sum(layer["size"] for layer in layers[1:])  # the engine has the base
    assert not [each for each in engine.api.images() if str(tmp_path) in str(each["Labels"])]  # no stage is left

    assert ":latest names this image with zstd layers, not gzip" in publish_as("gzip", expect=1).err
    (gzip,) = publish_as("gzip", "--move-tag").json
    assert gzip["digest"] == zstd["digest"] == digest and gzip["manifest"] != zstd["manifest"]
    tags = [registry.manifest_digest(name, tag) for tag in ("latest", digest[7:19], f"{digest[7:19]}-zstd")]
    assert tags == [gzip["manifest"], gzip["manifest"], zstd["manifest"]]
    assert json.loads(author.read(f"lockfiles/{task_id}/published.json"))["manifest"] == gzip["manifest"]


def test_zstd_gives_the_same_bytes_on_any_number_of_cores(tmp_path, monkeypatch):
    digests, words = set(), random.Random(0).randbytes(50_000).hex().encode()
    for cores in (1, 4):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        store = Store(tmp_path / str(cores))
        store.layers.mkdir(parents=True)
        (tar := store.layers / "layer.tar").write_bytes(b"".join(words[start:] for start in range(300)))
        digests.add(_compressed(store, tar, "zstd")[0])
    assert len(digests) == 1


def test_build_pulls_where_a_registry_is_set(author, registry, engine, task_id):
    digest = verified(author, task_id)
    setting = {"TOOLKIT_REGISTRY": f"{registry.host}/bench"}
    engine.images.remove(digest, force=True)
    assert author.build(task_id, env=setting)["action"] == "built"  # it is not published yet
    publish(author, task_id, registry.host)
    engine.images.remove(digest, force=True)
    result = author.build(task_id, env=setting)
    assert (result["action"], result["digest"]) == ("pulled", digest)


def test_layers_that_the_store_lacks_come_from_the_engine(author, registry, task_id, tmp_path):
    digest = verified(author, task_id)
    run = publish(author, task_id, registry.host, env={"TOOLKIT_CACHE_DIR": tmp_path / "empty"})
    assert "reading the layers from the engine" in run.err
    assert registry.get(f"bench/{task_id}/manifests/latest").json()["config"]["digest"] == digest


def test_an_id_with_capitals_gets_a_name_of_its_own(author, registry, engine, task_id):
    upper, lower = f"{task_id}-QC", f"{task_id}-qc"
    digests = {each: verified(author, each) for each in (upper, lower)}
    images = {each: publish(author, each, registry.host).json[0]["image"] for each in digests}
    assert images[upper].partition("@")[0] != images[lower].partition("@")[0]
    assert engine.images.pull(images[upper]).id == digests[upper] != digests[lower]


@given(st.lists(st.from_regex(ID_PATTERN, fullmatch=True), min_size=1, max_size=4))
def test_every_id_has_a_valid_name_that_no_other_shares(ids):
    ids = {*ids, *(each.lower() for each in ids), *(repository_name(each) for each in ids)}
    names = [repository_name(each) for each in ids]
    assert len(set(names)) == len(ids)
    assert all(Registry(f"localhost/{name}").namespace == name for name in names)


def test_passwords_and_credential_helpers(author, registry_image, engine, task_id, tmp_path):
    digest = verified(author, task_id)
    with running_registry(registry_image, tmp_path / "closed", HTPASSWD) as registry:
        assert "docker login" in publish(author, task_id, registry.host, expect=3).err
        wrong = docker_config(tmp_path / "wrong", registry.host, "not-the-secret")
        for command in (publish, pull):
            refusal = command(author, task_id, registry.host, env=wrong, expect=3).text
            assert "refused access" in refusal
            assert "password" in refusal
            assert "not-the-secret" not in refusal
        assert (
            PASSWORD
            not in publish(author, task_id, registry.host, env=docker_config(tmp_path / "right", registry.host)).text
        )

        answer = json.dumps({"Username": USER, "Secret": PASSWORD})
        author.write("bin/docker-credential-test", f"#!/bin/sh\ncat >/dev/null\necho '{answer}'\n").chmod(0o755)
        author.write("docker/config.json", {"credHelpers": {registry.host: "test"}})
        helper = {"DOCKER_CONFIG": author.root / "docker", "PATH": f"{author.root}/bin:{os.environ['PATH']}"}
        engine.images.remove(digest, force=True)
        assert pull(author, task_id, registry.host, env=helper).json[0]["digest"] == digest


def test_bearer_tokens_as_public_registries_use_them(author, registry_image, engine, task_id, tmp_path):
    key = rsa.generate_private_key(65537, 2048)
    name, now = x509.Name.from_rfc4514_string("CN=tokens"), datetime.datetime.now(datetime.UTC)
    day = datetime.timedelta(days=1)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day).sign(
        key, hashes.SHA256()
    )

    def part(value):
        return base64.urlsafe_b64encode(value if isinstance(value, bytes) else json.dumps(value).encode()).rstrip(b"=")

    def issue(request):
        is_author = (
            request.headers["Authorization"] == f"Basic {base64.b64encode(f'{USER}:{PASSWORD}'.encode()).decode()}"
        )
        scopes = [scope.split(":") for scope in parse_qs(urlsplit(request.path).query).get("scope", [])]
        access = [
            {"type": kind, "name": repo, "actions": asked.split(",") if is_author else ["pull"]}
            for kind, repo, asked in scopes
        ]
        chain = [base64.b64encode(certificate.public_bytes(serialization.Encoding.DER)).decode()]
        claims = {"iss": "tokens", "aud": "test", "exp": int(time.time()) + 300, "access": access}
        signed = part({"typ": "JWT", "alg": "RS256", "x5c": chain}) + b"." + part(claims)
        token = signed + b"." + part(key.sign(signed, padding.PKCS1v15(), hashes.SHA256()))
        request.send_response(200)
        request.end_headers()
        request.wfile.write(json.dumps({"token": token.decode()}).encode())

    digest = verified(author, task_id)
    (tmp_path / "tokens").mkdir()
    (tmp_path / "tokens/root.pem").write_bytes(certificate.public_bytes(serialization.Encoding.PEM))
    with serving_function(issue) as realm:
        auth = {"token": {"realm": realm, "service": "test", "issuer": "tokens", "rootcertbundle": "/config/root.pem"}}
        with running_registry(registry_image, tmp_path / "tokens", auth) as registry:
            assert "refused access" in publish(author, task_id, registry.host, expect=3).err
            publish(author, task_id, registry.host, env=docker_config(tmp_path / "login", registry.host))
            engine.images.remove(digest, force=True)
            anonymous = pull(author, task_id, registry.host, env={"TOOLKIT_CACHE_DIR": tmp_path / "empty"})
            assert anonymous.json[0]["digest"] == digest


def test_signatures(author, registry, engine, store, task_id):
    cosign, secret = find_program(Settings(), Store(store), "cosign"), {"COSIGN_PASSWORD": "made-up"}
    for prefix in ("ours", "theirs"):
        command = [cosign, "generate-key-pair", "--output-key-prefix", prefix]
        subprocess.run(command, cwd=author.root, env=os.environ | secret, check=True, capture_output=True)
    digest = verified(author, task_id)
    publish(author, task_id, registry.host)
    engine.images.remove(digest, force=True)
    assert "is not signed" in pull(author, task_id, registry.host, "--key", "ours.pub", expect=1).err

    wrong_password = {"COSIGN_PASSWORD": "another"}
    assert (
        "COSIGN_PASSWORD"
        in publish(author, task_id, registry.host, "--key", "ours.key", env=wrong_password, expect=2).err
    )
    (published,) = publish(author, task_id, registry.host, "--key", "ours.key", env=secret).json
    assert "no valid signature" in pull(author, task_id, registry.host, "--key", "theirs.pub", expect=1).err
    settings = {"TOOLKIT_REGISTRY": f"{registry.host}/bench", "TOOLKIT_VERIFY_KEY": "theirs.pub"}
    assert "no valid signature" in author.toolkit("build", task_id, env=settings, expect=1).err
    assert not engine.api.images(filters={"label": f"org.gtn-toolkit.task={task_id}"})
    assert pull(author, task_id, registry.host, "--key", "ours.pub").json[0]["signed"] is True
    visitor = Project(author.root / "visitor", store)
    visitor.variables |= settings | {"TOOLKIT_VERIFY_KEY": author.root / "ours.pub"}
    assert visitor.toolkit("show", task_id, "--json").json[0]["digest"] == digest
    publish(author, task_id, registry.host, "--compression", "zstd", "--tag", "unsigned")
    assert "is not signed" in visitor.toolkit("show", task_id, expect=1).err
    assert pull(author, task_id, registry.host, "--key", "ours.pub").json[0]["manifest"] == published["manifest"]

    # cosign itself agrees. It is given no transparency log, and any look-up would end at a closed loopback port.
    check = [
        cosign,
        "verify",
        "--insecure-ignore-tlog",
        "--new-bundle-format=false",
        "--allow-http-registry",
        published["image"],
    ]
    closed = os.environ | {
        "TUF_MIRROR": "http://127.0.0.1:9",
        "HTTPS_PROXY": "http://127.0.0.1:9",
        "HOME": str(author.root),
    }
    verdicts = [
        subprocess.run([*check, "--key", key], cwd=author.root, env=closed, capture_output=True, text=True)
        for key in ("ours.pub", "theirs.pub")
    ]
    assert [verdict.returncode == 0 for verdict in verdicts] == [True, False], verdicts[0].stderr


def test_a_dropped_connection_is_survived(author, channel, registry, engine, task_id, tmp_path):
    channel.add("bulk", files={"bin/bulk": "#!/bin/sh\n", "share/bulk": random.Random(task_id).randbytes(3_000_000)})
    author.catalogue(channel.tools())
    digest = verified(author, task_id, ("greet", "bulk"))
    passed, cuts = [0], []

    def cut_twice(data):
        passed[0] += len(data)
        if passed[0] > 1_000_000 and len(cuts) < 2:
            passed[0] = 0
            cuts.append(True)
            return b""
        return None

    def cut_download(data):
        if cut_twice(data) is not None:
            raise ConnectionResetError
        return data

    with wire(registry.port, cut_twice) as host:
        publish(author, task_id, host)
    assert len(cuts) == 2
    cuts.clear()
    engine.images.remove(digest, force=True)
    with wire(registry.port, on_response=cut_download) as host:
        assert pull(author, task_id, host, env={"TOOLKIT_CACHE_DIR": tmp_path / "empty"}).json[0]["digest"] == digest
    assert len(cuts) == 2


def test_a_registry_stopped_in_mid_push(author, registry_image, task_id, tmp_path):
    verified(author, task_id)
    with running_registry(registry_image, tmp_path / "doomed") as registry:
        passed = [0]

        def stop_midway(data):
            before, passed[0] = passed[0], passed[0] + len(data)
            if before <= 2_000_000 < passed[0]:
                registry.container.kill()

        with wire(registry.port, stop_midway) as host:
            run = publish(author, task_id, host, expect=3)
    assert passed[0] > 2_000_000
    assert f"{host}/v2/bench/{task_id} failed" in run.err
    assert "run the command again" in run.err
    assert not (author.root / f"lockfiles/{task_id}/published.json").exists()


@pytest.mark.parametrize(
    ("status", "body", "code", "message"),
    [
        (b"403 Forbidden", b'{"errors":[{"code":"DENIED","message":"quota reached"}]}', 3, "DENIED: quota reached"),
        (b"201 Created", b"", 1, "but gives back nothing"),
    ],
)
def test_blobs_taken_and_the_manifest_not(author, registry, task_id, status, body, code, message):
    verified(author, task_id)

    def intercept(data):
        if data.startswith(b"PUT ") and b"/manifests/" in data.split(b"\r\n")[0]:
            return b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s" % (status, len(body), body)
        return None

    with wire(registry.port, intercept) as host:
        assert message in publish(author, task_id, host, expect=code).err
    assert registry.manifest_digest(f"bench/{task_id}", "latest") is None
    assert not (author.root / f"lockfiles/{task_id}/published.json").exists()


def test_an_image_altered_on_its_way_is_refused(author, registry, engine, task_id):
    digest = verified(author, task_id)
    publish(author, task_id, registry.host)
    engine.images.remove(digest, force=True)
    with wire(registry.port, on_response=lambda data: data.replace(b"/home/user", b"/home/else")) as host:
        assert f"when asked for {digest}" in pull(author, task_id, host, expect=1).err
    assert not engine.api.images(filters={"label": f"org.gtn-toolkit.task={task_id}"})


@pytest.mark.parametrize("name", ["bench", "localhost/Bench", "localhost/bench:v1", "http://me:secret@localhost/bench"])
def test_what_is_not_a_registry_is_refused(project, name):
    run = project.toolkit("pull", "mapping", "--registry", name, expect=2)
    assert "HOST[:PORT][/PATH]" in run.err
    assert "secret" not in run.err
