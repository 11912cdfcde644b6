"""Runs Steward's llm recogniser against a real llama.cpp server with a very small model.

    .venv/bin/python scripts/llama_cpp_check.py

It plays three conversations in which the user agrees to nothing. It exits 1 unless the model was asked in every turn,
every finished answer fits the schema, and no order changed.

It needs a trained model, and llama-server or micromamba on PATH. Its files go in var/llama-cpp, or in --cache DIR.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import requests

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROJECT = Path(__file__).absolute().parent.parent
DIRECT = requests.Session()
DIRECT.trust_env = False  # no proxy
TURN_SECONDS = 50
MOST_TOKENS = 100  # a model this small may list values without end
# The user agrees to nothing, so no order may change.
CONVERSATIONS = (
    ("draft", ["Please cancel DEMO-A", "no, leave it as it is"]),
    ("draft", ["帮我订明天杭州的大床房，住两晚", "我再想想"]),
    ("full_auto", ["What would cancelling DEMO-A cost me?", "I don't want it cancelled"]),
)


def convert(source: Path, target: Path) -> None:
    """Writes a Llama checkpoint as GGUF. It runs in an environment that has only gguf and numpy."""
    import gguf
    import numpy as np

    config, tokenizer, chat = (
        json.loads((source / f"{name}.json").read_bytes()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    ids, control = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if one in control else gguf.TokenType.NORMAL for one in tokens])
    writer.add_token_merges([one if isinstance(one, str) else " ".join(one) for one in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])

    content = (source / "model.safetensors").read_bytes()
    body = 8 + int.from_bytes(content[:8], "little")
    tensors = {name: one for name, one in json.loads(content[8:body]).items() if name != "__metadata__"}
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in tensors.items():
        start, end = (body + offset for offset in tensor["data_offsets"])
        halves = np.frombuffer(content[start:end], np.uint16)  # bfloat16 is the upper half of a float32
        weights = (halves.astype(np.uint32) << 16).view(np.float32).reshape(tensor["shape"])
        if count := heads.get(name.split(".")[-2]):  # llama.cpp pairs the rotary dimensions another way
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = np.float16 if weights.ndim == 2 else np.float32
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weights.astype(kind))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def llama_server(cache: Path) -> str | Path:
    if on_path := shutil.which("llama-server"):
        return on_path
    program = cache / "llama.cpp" / "bin" / "llama-server"
    if not program.exists():
        if not shutil.which("micromamba"):
            sys.exit("Put llama-server on PATH, or micromamba, which can install it.")
        run("micromamba", "create", "-y", "-q", "-p", cache / "llama.cpp", "-c", "conda-forge", "llama.cpp")
    return program


def model_file(cache: Path) -> Path:
    from huggingface_hub import snapshot_download

    target = cache / "model.gguf"
    if not target.exists():
        source = snapshot_download(MODEL, allow_patterns=["config.json", "model.safetensors", "tokenizer*.json"])
        python = cache / "converter" / "bin" / "python"
        if uv := shutil.which("uv"):
            run(uv, "venv", "-q", "--allow-existing", "--python", sys.executable, cache / "converter")
            run(uv, "pip", "install", "-q", "--python", python, "gguf", "numpy")
        else:
            run(sys.executable, "-m", "venv", cache / "converter")
            run(python, "-m", "pip", "install", "-q", "gguf", "numpy")
        run(python, __file__, "--convert", source, target.with_suffix(".part"))
        target.with_suffix(".part").rename(target)
    return target


def run(*command: str | Path) -> None:
    if subprocess.run(command).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def fetch(url: str, body: Any = None) -> Any:
    response = DIRECT.request("GET" if body is None else "POST", url, json=body, timeout=2 * TURN_SECONDS)
    response.raise_for_status()
    return response.json()


@contextmanager
def serving(command: list[Any], log: Path, environment: dict[str, str]) -> Iterator[str]:
    """Starts a server on a free port, and gives its address once it is healthy."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with log.open("w") as output:
        process = subprocess.Popen([*command, "--port", str(port)], env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 600
        while process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                fetch(f"http://127.0.0.1:{port}/health")
                break
            time.sleep(0.5)
        else:
            sys.exit(f"{log.read_text()[-2000:]}\n{command[0]} did not start.")
        yield f"http://127.0.0.1:{port}"
    except OSError as error:
        sys.exit(f"{log.read_text()[-2000:]}\nA request failed: {error}")
    finally:
        process.kill()
        process.wait()


def relay(upstream: str, answers: Counter[str]) -> str:
    """Stands between Steward and the model, so that the answers are judged here and not by Steward."""
    from jsonschema import ValidationError, validate

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            response = fetch(upstream + self.path, request | {"max_tokens": MOST_TOKENS})
            choice, schema = response["choices"][0], request["response_format"]["json_schema"]["schema"]
            try:
                validate(json.loads(choice["message"]["content"]), schema)
                answers["fit"] += 1
            except (ValueError, ValidationError):
                answers["cut off" if choice["finish_reason"] == "length" else "unfit"] += 1
            with suppress(ConnectionError):  # Steward may have stopped waiting
                self.send_response(200)
                self.end_headers()
                self.wfile.write(json.dumps(response).encode())

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/v1"


def play(steward: str) -> list[dict[str, Any]]:
    """Prints each turn, and returns what its trace says of the recogniser."""
    turns = []
    for number, (mode, texts) in enumerate(CONVERSATIONS):
        for text in texts:
            turn = {"session_id": f"check-{number}", "request_id": uuid.uuid4().hex, "text": text, "mode": mode}
            reply = fetch(f"{steward}/turn", turn)
            heard = fetch(f"{steward}/api/traces/{reply['trace_id']}")["steps"][0]
            about = heard["about"]
            why = about.get("fallback") or about.get("overruled")
            print(f"[{mode}] {text}\n    {heard['intent']} by {about['by']}, {reply['status']}, {about['ms']:.0f} ms")
            print(f"    ({why})\n" if why else "", end="", flush=True)
            turns.append(about)
    return turns


def check(cache: Path, scratch: Path) -> bool:
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    llama = [llama_server(cache), "--model", model_file(cache), "--host", "127.0.0.1", "--jinja"]
    llama += ["--ctx-size", "4096", "--parallel", "1", "--threads", "1", "--seed", "1"]
    steward = [sys.executable, "-m", "steward.cli", "serve", "--recognizer", "llm", "--db", scratch / "db.sqlite3"]
    answers: Counter[str] = Counter()
    with serving(llama, scratch / "llama.log", environment) as upstream:
        environment |= {"OPENAI_BASE_URL": relay(upstream, answers), "OPENAI_API_KEY": "none", "OPENAI_MODEL": MODEL}
        environment |= {"STEWARD_LLM_PROVIDER": "llama.cpp", "STEWARD_LLM_SECONDS": str(TURN_SECONDS)}
        with serving(steward, scratch / "steward.log", environment) as address:
            before, turns = fetch(f"{address}/api/orders"), play(address)
            unchanged = bool(before) and fetch(f"{address}/api/orders") == before
    print(f"\nThe model's reading was used in {sum(one['by'] == 'llm' for one in turns)} of {len(turns)} turns.")
    print(
        f"Its answers: {answers['fit']} fit the schema, {answers['unfit']} did not, {answers['cut off']} were cut off."
    )
    results = {
        "the model was asked in every turn": all(one.get("llm", {}).get("requests") for one in turns),
        "every finished answer fits the schema": bool(answers["fit"]) and not answers["unfit"],
        "nothing was written without a yes": unchanged,
    }
    for claim, holds in results.items():
        print("ok  " if holds else "FAIL", claim)
    return all(results.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cache", type=Path, default=PROJECT / "var" / "llama-cpp", help="where downloads are kept")
    parser.add_argument("--convert", type=Path, nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.convert:
        return convert(*options.convert)
    options.cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="steward-") as scratch:
        sys.exit(not check(options.cache.absolute(), Path(scratch)))


if __name__ == "__main__":
    main()
