"""cosign signatures, in the form that `cosign verify --key` reads.

cosign makes them, so every kind of key that it knows works. It never reaches a transparency log. Checking one needs
only the public key.
"""

import base64
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, padding, rsa

from toolkit.core.errors import BadInput, CheckFailed, Place
from toolkit.distribution.artifacts import digest_tag
from toolkit.host.programs import find_program
from toolkit.host.registry.client import MANIFEST, Manifest, Repository, encode
from toolkit.model.records.image_names import digest_of
from toolkit.workspace import Workspace

PublicKey = ec.EllipticCurvePublicKey | rsa.RSAPublicKey | ed25519.Ed25519PublicKey

_PAYLOAD = "application/vnd.dev.cosign.simplesigning.v1+json"
_SIGNATURE = "dev.cosignproject.cosign/signature"


def load_public_key(path: Path) -> PublicKey:
    try:
        return _parse(path.read_bytes())
    except OSError as error:
        raise BadInput(
            error.strerror, place=Place(path), remedy="give the path of the publisher's cosign.pub"
        ) from None
    except (ValueError, UnsupportedAlgorithm):
        raise BadInput(
            "is not a public key in PEM form", subject=Place(path), remedy="give the publisher's cosign.pub"
        ) from None


def _parse(pem: bytes) -> PublicKey:
    key = serialization.load_pem_public_key(pem)
    if not isinstance(key, PublicKey):
        raise ValueError("cosign does not sign with this kind of key")
    return key


class Signer:
    def __init__(self, workspace: Workspace, key: str) -> None:
        """The key is opened here, so that a wrong password shows before anything is uploaded."""
        if "://" not in key and not Path(key).is_file():
            raise BadInput(f"the key {key} is not there", remedy="make one with `cosign generate-key-pair`")
        self.store, self.key = workspace.store, key
        self.program = find_program(workspace.settings, workspace.store, "cosign")
        self.public = _parse(self._cosign("public-key"))

    def sign(self, repository: Repository, image: Manifest) -> None:
        if _is_signed(repository, image, self.public):
            return
        critical = {
            "identity": {"docker-reference": str(repository)},
            "image": {"docker-manifest-digest": image.digest},
            "type": "cosign container image signature",
        }
        payload = encode({"critical": critical, "optional": None})
        signature = {"annotations": {_SIGNATURE: self._signature(payload)}}
        earlier = repository.manifest(_tag(image))
        layers = [*(earlier.layers if earlier else ()), repository.put_bytes(_PAYLOAD, payload) | signature]
        config = {
            "architecture": "",
            "os": "",
            "rootfs": {"type": "layers", "diff_ids": [each["digest"] for each in layers]},
        }
        descriptor = repository.put_bytes("application/vnd.oci.image.config.v1+json", encode(config))
        manifest = {"schemaVersion": 2, "mediaType": MANIFEST, "config": descriptor, "layers": layers}
        repository.put_manifest(Manifest(encode(manifest)), _tag(image))
        first_signed(repository, [image], self.public)

    def _signature(self, payload: bytes) -> str:
        with self.store.scratch() as scratch:
            (scratch / "payload").write_bytes(payload)
            offline = ["--tlog-upload=false", "--use-signing-config=false", "--new-bundle-format=false"]
            self._cosign(
                "sign-blob", "--yes", *offline, f"--output-signature={scratch}/signature", f"{scratch}/payload"
            )
            return (scratch / "signature").read_text().strip()

    def _cosign(self, command: str, *arguments: str) -> bytes:
        ask = "COSIGN_PASSWORD" not in os.environ and sys.stdin.isatty()
        result = subprocess.run(
            [self.program, command, f"--key={self.key}", *arguments],
            stdin=None if ask else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if ask else subprocess.PIPE,
        )
        if result.returncode:
            said = (result.stderr or b"").decode(errors="replace").strip().rpartition("\n")[2]
            raise BadInput(f"cosign cannot use the key {self.key}", said, remedy="put its password in COSIGN_PASSWORD")
        return result.stdout


def _tag(image: Manifest) -> str:
    return f"{digest_tag(image.digest)}.sig"


def first_signed(repository: Repository, forms: Sequence[Manifest], key: PublicKey) -> Manifest:
    """`forms` are manifests of one image. A signature covers one of them, and through it the image's digest."""
    for image in forms:
        if _is_signed(repository, image, key):
            return image
    has_any = any(repository.manifest(_tag(image)) for image in forms)
    raise CheckFailed(
        f"{repository}@{forms[0].digest} " + ("has no valid signature by this key" if has_any else "is not signed"),
        remedy="nothing was pulled; check that the key is the publisher's, and that they published with --key",
    )


def _is_signed(repository: Repository, image: Manifest, key: PublicKey) -> bool:
    signatures = repository.manifest(_tag(image))
    if signatures is None:
        return False
    for layer in signatures.layers:
        payload = repository.small_blob(layer.get("digest"))
        try:
            _check(key, base64.b64decode(layer["annotations"][_SIGNATURE]), payload)
            claim: Any = json.loads(payload)["critical"]["image"]["docker-manifest-digest"]
        except (InvalidSignature, ValueError, KeyError, TypeError):
            continue
        if claim == digest_of(image.content):
            return True
    return False


def _check(key: PublicKey, signature: bytes, payload: bytes) -> None:
    if isinstance(key, ec.EllipticCurvePublicKey):
        key.verify(signature, payload, ec.ECDSA(hashes.SHA256()))
    elif isinstance(key, rsa.RSAPublicKey):
        key.verify(signature, payload, padding.PKCS1v15(), hashes.SHA256())
    else:
        key.verify(signature, payload)
