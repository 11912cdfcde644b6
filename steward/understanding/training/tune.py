"""Tunes the encoder with LoRA: `python tune.py LESSONS WEIGHTS THREADS [resume]`. `steward tune` runs it.

It imports nothing of Steward's, since PyTorch has an environment of its own.
"""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from safetensors import safe_open
from safetensors.torch import save_file
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel, get_linear_schedule_with_warmup, logging

RANK, SCALE = 16, 2
LAYERS = (4, 8)  # the head reads these. The four above them learnt no better, and cost half as much again
BATCH, WARM_UP, IGNORED = 32, 0.03, -100
RATES = {"lora_A": 1e-3, "lora_B": 2e-3, "head": 3e-3, "cues": 5e-4}
RESUMED_RATE = 0.12  # of the full rate, for each epoch
EDGES = ("begins", "opens")
INTENT_SMOOTHING, TAG_SMOOTHING, TAG_WEIGHT, EDGE_WEIGHT = 0.02, 0.005, 3, 4
NO_DROPOUT = {"attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": 0.0}  # every epoch has new variants
OPEN, CLOSE = 0, 2  # the ids of the tokens around every window

Row = dict[str, Any]


class Model:
    """One linear head gives each token its share of the intent, its tag, and whether it begins a mark or a request."""

    def __init__(self, about: Row, cues: Sequence[str]) -> None:
        base = AutoModel.from_pretrained(
            about["base"],
            revision=about["revision"],
            add_pooling_layer=False,
            num_hidden_layers=LAYERS[-1],
            **NO_DROPOUT,
        )
        self.encoder = get_peft_model(base, LoraConfig(r=RANK, lora_alpha=RANK * SCALE, target_modules="all-linear"))
        self.intents, self.tags, self.cues = (
            {name: at for at, name in enumerate(names)} for names in (about["intents"], about["tags"], cues)
        )
        self.cue_vectors = torch.zeros(len(cues), base.config.hidden_size, requires_grad=True)
        self.head = torch.nn.Linear(base.config.hidden_size * len(LAYERS), len(self.intents) + len(self.tags) + 2)
        # Nearly every word is untagged. Left to learn that itself, the encoder does so by making all words alike.
        torch.nn.init.zeros_(self.head.weight)
        torch.nn.init.zeros_(self.head.bias)
        self.head.bias.data[len(self.intents)], self.head.bias.data[-1] = 6, -5

    def loss(self, rows: Sequence[Row]) -> Any:
        width = max(len(row["ids"]) for row in rows) + 2
        ids = _padded([[OPEN, *row["ids"], CLOSE] for row in rows], width, 1)
        cues = torch.zeros(len(rows), width, len(self.cues))
        for number, row in enumerate(rows):
            cues[number, :, [self.cues[cue] for cue in row["situation"]]] = 1
            for place, cue in ((place, cue) for place, some in enumerate(row["cues"], 1) for cue in some):
                cues[number, place, self.cues[cue]] = 1
        vectors = self.encoder.get_input_embeddings()(ids) + cues @ self.cue_vectors
        mask = _padded([[1] * (len(row["ids"]) + 2) for row in rows], width, 0)
        states = self.encoder(inputs_embeds=vectors, attention_mask=mask, output_hidden_states=True).hidden_states
        scores = self.head(torch.cat([states[layer][:, 1:-1] for layer in LAYERS], dim=-1))
        intents, tags, begins, opens = scores.split([len(self.intents), len(self.tags), 1, 1], dim=-1)

        wanted = _padded([[self.tags.get(tag, IGNORED) for tag in row["tags"]] for row in rows], width - 2, IGNORED)
        loss = TAG_WEIGHT * functional.cross_entropy(tags.transpose(1, 2), wanted, label_smoothing=TAG_SMOOTHING)
        for name, found, counted in (("begins", begins, wanted > 0), ("opens", opens, wanted >= 0)):
            truth = _padded([row[name] for row in rows], width - 2, False).float()
            errors = functional.binary_cross_entropy_with_logits(found[..., 0], truth, reduction="none")
            loss += EDGE_WEIGHT * errors[counted].sum() / (wanted >= 0).sum()
        parts = _padded([row["parts"] for row in rows], width - 2, -1)
        requests = [(at, part, row["intents"][part]) for at, row in enumerate(rows) for part in set(row["parts"])]
        pooled = torch.stack([intents[at, parts[at] == part].mean(dim=0) for at, part, _ in requests])
        meant = torch.tensor([self.intents[intent] for *_, intent in requests])
        return loss + functional.cross_entropy(pooled, meant, label_smoothing=INTENT_SMOOTHING)

    def resume(self, weights: Path) -> None:
        """An intent, a tag or a cue that the weights lack starts as it would in a new model."""
        stored: Any = safe_open(weights, framework="pt")
        about = json.loads(stored.metadata()["about"])
        head = [*about["intents"], *about["tags"], *EDGES], [*self.intents, *self.tags, *EDGES]
        labels: dict[str, tuple[Any, Any]] = {
            "head.weight": head,
            "head.bias": head,
            "cues": (about["cues"], [*self.cues]),
        }
        with torch.no_grad():
            for name, tensor in self.tensors().items():
                learnt = stored.get_tensor(name).float() / _scale(name)
                old, new = labels.get(name, (range(len(tensor)),) * 2)
                kept = [label for label in new if label in old]
                tensor[list(map(new.index, kept))] = learnt[list(map(old.index, kept))]

    def tensors(self) -> dict[str, Any]:
        tensors = {"cues": self.cue_vectors, "head.weight": self.head.weight, "head.bias": self.head.bias}
        for name, layer in self.encoder.base_model.model.named_modules():
            if hasattr(layer, "lora_A"):
                tensors[f"{name}.down"] = layer.lora_A["default"].weight
                tensors[f"{name}.up"] = layer.lora_B["default"].weight
        return tensors


def batches(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """Epoch by epoch, and each of rows that are about equally long."""
    for epoch in sorted({row["epoch"] for row in rows}):
        own = sorted(
            (row for row in rows if row["epoch"] == epoch), key=lambda row: len(row["ids"]) + random.random() * 2
        )
        cut = [own[start : start + BATCH] for start in range(0, len(own), BATCH)]
        yield from random.sample(cut, len(cut))


def tune(lessons: Path, weights: Path, *, resumes: bool) -> None:
    random.seed(0)
    torch.manual_seed(0)
    about, *rows = map(json.loads, lessons.read_text(encoding="utf-8").splitlines())
    cues = sorted({cue for row in rows for some in (row["situation"], *row["cues"]) for cue in some})
    model, steps = Model(about, cues), list(batches(rows))
    if resumes:
        model.resume(weights)
    named = [*model.encoder.named_parameters(), *model.head.named_parameters("head"), ("cues", model.cue_vectors)]
    groups = [([one for name, one in named if part in name], rate) for part, rate in RATES.items()]
    share = min(1, RESUMED_RATE * (rows[-1]["epoch"] + 1)) if resumes else 1
    optimizer = torch.optim.AdamW([{"params": params, "lr": rate * share} for params, rate in groups], fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, int(len(steps) * WARM_UP), len(steps))
    model.encoder.train()
    recent = 0.0
    for batch in (progress := tqdm(steps, "Tuning", unit="batch", mininterval=5, smoothing=0.01)):
        loss = model.loss(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_([one for params, _ in groups for one in params], 2.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent = 0.98 * recent + 0.02 * loss.item()
        progress.set_postfix(loss=f"{recent:.3f}", refresh=False)
    seen = torch.tensor(about.pop("seen"), dtype=torch.int64).to(torch.uint32)
    tensors = {name: (tensor.detach() * _scale(name)).half().contiguous() for name, tensor in model.tensors().items()}
    save_file(tensors | {"seen": seen}, weights, {"about": json.dumps(about | {"cues": cues, "layers": LAYERS})})
    weights.chmod(0o644)


def _scale(name: str) -> int:
    """As they are stored, a layer's weights are the base's, plus its `up` times its `down`."""
    return SCALE if name.endswith(".up") else 1


def _padded(rows: Sequence[Sequence[int]], width: int, filler: int) -> Any:
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])


if __name__ == "__main__":
    logging.set_verbosity_error()  # it would list the layers that are left out
    torch.set_num_threads(int(sys.argv[3]))
    tune(Path(sys.argv[1]), Path(sys.argv[2]), resumes="resume" in sys.argv[4:])
