import subprocess
import sys
from pathlib import Path

import pytest

from steward.kernel.errors import SetupError
from steward.llm import check_settings
from steward.llm.settings import LlmSettings

ENOUGH = {"OPENAI_API_KEY": "sk-secret", "OPENAI_MODEL": "small"}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_API_KEY", " "),
        ("OPENAI_API_KEY", "sk-secret\nmore"),
        ("OPENAI_API_KEY", "sk-secret钥"),
        ("OPENAI_MODEL", ""),
        ("OPENAI_BASE_URL", "localhost:8080"),
        ("OPENAI_BASE_URL", "http://localhost:port/v1"),
        ("OPENAI_BASE_URL", "http://me:secret@localhost/v1"),
        ("STEWARD_LLM_PROVIDER", "acme"),
        ("STEWARD_LLM_SECONDS", "0"),
        ("STEWARD_LLM_SECONDS", "nan"),
        ("STEWARD_LLM_SECONDS", "60"),
        ("STEWARD_LLM_SECONDS", "soon"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_quoted(name, value):
    with pytest.raises(SetupError, match=name) as error:
        LlmSettings.from_environment(ENOUGH | {name: value})
    assert "secret" not in str(error.value)


@pytest.mark.parametrize(
    ("url", "provider"),
    [
        ("", "openai"),
        ("https://api.deepseek.com", "deepseek"),
        ("https://dashscope.aliyuncs.com/compatible-mode/v1", "qwen"),
        ("http://localhost:11434/v1", "ollama"),
        ("http://localhost:8000/v1", "vllm"),
        ("http://127.0.0.1:8080/v1", "llama.cpp"),
        ("https://notopenai.com/deepseek.com", "generic"),
    ],
)
def test_the_provider_is_guessed_from_the_url(url, provider):
    assert LlmSettings.from_environment(ENOUGH | {"OPENAI_BASE_URL": url}).provider.name == provider


def test_a_named_provider_beats_the_guess():
    assert LlmSettings.from_environment(ENOUGH | {"STEWARD_LLM_PROVIDER": "qwen"}).provider.name == "qwen"


def test_printed_settings_leave_out_the_key():
    assert "sk-secret" not in repr(LlmSettings.from_environment(ENOUGH))


def test_a_dot_env_file_is_not_read(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("OPENAI_API_KEY=k\nOPENAI_MODEL=m\n")
    monkeypatch.chdir(tmp_path)
    for name in ENOUGH:
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SetupError, match="Set OPENAI_API_KEY and OPENAI_MODEL"):
        check_settings()


def test_the_example_file_needs_only_a_key_and_a_model():
    lines = (Path(__file__).parents[2] / ".env.example").read_text().splitlines()
    example = dict(line.split("=") for line in lines if line and not line.startswith("#"))
    assert LlmSettings.from_environment(example | ENOUGH) == LlmSettings.from_environment(ENOUGH)


def test_checking_the_settings_imports_nothing_heavy():
    code = "import sys, steward.llm; print(sorted({'openai', 'numpy', 'sqlalchemy'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("name", "value"), [("STRATEGY", "swarm"), ("STEPS", "2.5"), ("TOKENS", "0"), ("SECONDS", "90")]
)
def test_a_bad_setting_for_the_agent_loop_is_named(name, value):
    environment = {"OPENAI_API_KEY": "k", "OPENAI_MODEL": "m", f"STEWARD_AGENT_{name}": value}
    with pytest.raises(SetupError, match=f"STEWARD_AGENT_{name} is '{value}'"):
        LlmSettings.from_environment(environment)
