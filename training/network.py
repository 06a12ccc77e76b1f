"""The encoder with its heads: fitting it, and writing it out for ONNX Runtime."""

import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn
from transformers import AutoModel

from advisor.language.frame import WITH_ROLES
from advisor.language.tagger import LABELS, Pieces
from training.notation import Line, Word
from training.varying import Variation

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LAYERS = (0, 4, 8, 10)
"""Those that the heads read. The base model's last two blur every word into the sentence, so they go."""
ENCODER_RATE, HEAD_RATE, WARMING = 1.3e-4, 6e-4, 0.05
HIDDEN = 0.02
"""The share of pieces that are hidden in training, so that it learns to go by the words around them."""
UNKNOWN, PADDING = 3, 1
BATCH = 700
"""In pieces."""
UNLABELLED = -100
OUTPUTS = ("acts", "starts", "tags", "language")


class Network(nn.Module):  # type: ignore[misc]
    """Word embeddings are frozen, so that words which no line has stay near those that some line has."""

    def __init__(self, kept: Sequence[int]) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
            attn_implementation="eager",  # on a CPU, nearly twice as fast in 16 bits
        ).float()
        del self.encoder.encoder.layer[LAYERS[-1] :]
        table = self.encoder.embeddings.word_embeddings.weight.detach()[list(kept)]
        self.encoder.embeddings.word_embeddings = None
        scales = table.abs().amax(dim=1, keepdim=True).clamp(min=1e-6) / 127
        self.register_buffer("table", (table / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)
        self.width = width = table.shape[1]
        self.situations = nn.Embedding(len(LABELS["situations"]), width)
        self.capitals = nn.Embedding(2, width)  # the pieces are in lower case
        nn.init.normal_(self.situations.weight, std=0.01)
        nn.init.zeros_(self.capitals.weight)
        sizes = (len(LABELS["acts"]), 2, 1 + 2 * len(LABELS["roles"]), len(LABELS["languages"]))
        self.mixing = nn.Sequential(nn.Linear(width * len(LAYERS), width), nn.GELU(), nn.Dropout(0.1))
        self.neighbours = nn.Sequential(nn.Conv1d(width, width, 5, padding=2), nn.GELU())
        self.heads = nn.ModuleList(nn.Linear(width, size) for size in sizes)

    def scores(
        self,
        pieces: torch.Tensor,
        capitals: torch.Tensor,
        situation: torch.Tensor,
        mask: torch.Tensor | None = None,
    ) -> list[torch.Tensor]:
        embedded = self.table[pieces].float() * self.scales[pieces] + self.capitals(capitals)
        embedded = torch.cat([embedded[:, :1] + self.situations(situation)[:, None], embedded[:, 1:]], dim=1)
        layers = self.encoder(inputs_embeds=embedded, attention_mask=mask, output_hidden_states=True)
        normed = (nn.functional.layer_norm(layers.hidden_states[at].float(), [self.width]) for at in LAYERS)
        hidden = self.mixing(torch.cat(list(normed), dim=-1))
        hidden = hidden if mask is None else hidden * mask[..., None]
        hidden = hidden + self.neighbours(hidden.transpose(1, 2)).transpose(1, 2)
        return [*(head(hidden) for head in self.heads[:-1]), self.heads[-1](hidden[:, 0])]

    def forward(
        self, pieces: torch.Tensor, capitals: torch.Tensor, situation: torch.Tensor
    ) -> tuple[torch.Tensor, ...]:
        return tuple(one.softmax(-1) for one in self.scores(pieces, capitals, situation))


def restored(source: Path) -> Network:
    """The network that was exported to this file, with what its 8 bits kept."""
    graph = onnx.load(source).graph
    found = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in graph.initializer}
    for node in (one for one in graph.node if one.op_type == "MatMulInteger"):
        *path, _ = node.name.strip("/").split("/")
        module = ".".join(path).replace("mixing.mixing", "mixing")
        whole, scales = found[node.input[1]], found[node.input[1].replace("_quantized", "_scale")]
        found[f"{module}.weight"] = (whole * scales).T
    network = Network(range(len(found["table"])))
    network.load_state_dict({name: found[name] for name in network.state_dict()})
    return network


def _labels(word: Word) -> tuple[int, int, int]:
    tag = 2 + 2 * LABELS["roles"].index(word.role) - word.opens_span if word.role else 0
    tag = tag if word.act in WITH_ROLES else UNLABELLED  # else it would learn that goods are often no wish
    return LABELS["acts"].index(word.act), int(word.opens_clause), tag


def _batches(lines: Sequence[Line], pieces: Pieces, chance: random.Random) -> Iterator[list[Line]]:
    """Of like length, so that little is padding."""
    sized = [(len(pieces.encode([word.text for word in line.words]).pieces), line) for line in lines]
    batch: list[Line] = []
    for size, line in sorted(sized, key=lambda pair: pair[0] + 3 * chance.random()):
        batch.append(line)
        if len(batch) * (size + 4) >= BATCH:
            yield batch
            batch = []


def _loss(network: Network, batch: Sequence[Line], pieces: Pieces, device: str) -> torch.Tensor:
    encoded = [pieces.encode([word.text for word in line.words]) for line in batch]
    ids = nn.utils.rnn.pad_sequence([torch.tensor(one.pieces) for one in encoded], True, PADDING)
    capitals = nn.utils.rnn.pad_sequence([torch.tensor(one.capitals) for one in encoded], True)
    mask = ids != PADDING
    ids[(torch.rand(ids.shape) < HIDDEN) & (ids > UNKNOWN)] = UNKNOWN
    wanted = torch.full((*ids.shape, 3), UNLABELLED)
    for row, (line, one) in enumerate(zip(batch, encoded, strict=True)):
        wanted[row, one.firsts] = torch.tensor([_labels(word) for word in line.words])
    situation = torch.tensor([LABELS["situations"].index(line.situation) for line in batch])
    language = torch.tensor([LABELS["languages"].index(line.language) for line in batch])
    fast = device == "cuda" or torch.cpu._is_avx512_bf16_supported()
    with torch.autocast(device, torch.bfloat16, enabled=fast):
        *by_piece, by_line = network.scores(*(one.to(device) for one in (ids, capitals, situation, mask)))
    entropy, wanted = nn.functional.cross_entropy, wanted.to(device).flatten(0, 1)
    acts, starts, tags = (one.float().flatten(0, 1) for one in by_piece)
    # Few words open a clause or have a role, so those heads weigh more. Smoothing keeps confidence honest.
    return (
        entropy(acts, wanted[:, 0], label_smoothing=0.01)
        + 3 * entropy(starts, wanted[:, 1])
        + 2 * entropy(tags, wanted[:, 2], label_smoothing=0.005).nan_to_num()
        + 0.3 * entropy(by_line.float(), language.to(device))
    )


def fit(
    network: Network,
    lines: Sequence[Line],
    pieces: Pieces,
    passes: int,
    say: Callable[[str], None],
    pace: float = 1,
) -> None:
    """`pace` scales the rates of learning."""
    chance, device = random.Random(0), "cuda" if torch.cuda.is_available() else "cpu"
    variation, began = Variation(lines, chance), time.monotonic()
    network.to(device).train()
    own = [one for name, one in network.named_parameters() if not name.startswith("encoder.")]
    optimiser = torch.optim.AdamW(
        [{"params": network.encoder.parameters()}, {"params": own}], betas=(0.9, 0.99), fused=True
    )
    for number in range(passes):
        batches = list(_batches([variation.of(line) for line in lines], pieces, chance))
        chance.shuffle(batches)
        total = 0.0
        for step, batch in enumerate(batches):
            done = (number + (step + 1) / len(batches)) / passes
            for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
                group["lr"] = pace * rate * min(done / WARMING, (1 - done) / (1 - WARMING))
            loss = _loss(network, batch, pieces, device)
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
        minutes = (time.monotonic() - began) / 60
        say(f"Pass {number + 1} of {passes}: loss {total / len(batches):.3f} after {minutes:.1f} minutes")
    network.cpu().eval()


def export(network: Network, target: Path) -> None:
    """With 8-bit weights, and the labels that they were trained on."""
    example = (torch.tensor([[0, 5, 6, 7, 2]]), torch.tensor([[0, 1, 0, 0, 0]]), torch.tensor([0]))
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "whole.onnx")
        torch.onnx.export(
            network,
            example,
            whole,
            input_names=["pieces", "capitals", "situation"],
            output_names=list(OUTPUTS),
            dynamic_axes={"pieces": {1: "length"}, "capitals": {1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven of the bits: on processors without VNNI, sums of eight-bit products overflow.
        quantize_dynamic(
            whole, target, ["MatMul"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    model = onnx.load(target)
    onnx.helper.set_model_props(model, {"labels": json.dumps(LABELS), "base": BASE})
    onnx.save(model, target)
