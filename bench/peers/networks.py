"""Kim's CNN and ULMFiT in PyTorch, with lectkit's sizes. The fixtures of the tests come from these modules too."""

import torch
import torch.nn.functional as F
from torch import nn


class Cnn(nn.Module):
    def __init__(self, vocabulary, labels, embedding=300, widths=(3, 4, 5), filters=100, hidden=128, dropout=0.1):
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, embedding)
        self.convolution = nn.ModuleDict({str(width): nn.Conv1d(embedding, filters, width) for width in widths})
        self.hidden = nn.Linear(len(widths) * filters, hidden)
        self.output = nn.Linear(hidden, labels)
        self.drop = nn.Dropout(dropout)

    def forward(self, ids, real):
        x = (self.embedding(ids) * real[..., None]).transpose(1, 2)
        pooled = [
            layer(F.pad(x, (0, int(width) - 1))).masked_fill(~real[:, None], -torch.inf).max(2).values
            for width, layer in self.convolution.items()
        ]
        return self.output(self.drop(self.hidden(self.drop(torch.cat(pooled, 1).relu())).relu()))


def locked(x, rate):
    return x * F.dropout(x.new_ones(1, *x.shape[1:]), rate) if rate else x


class AwdLstm(nn.Module):
    def __init__(self, vocabulary, embedding, hidden, layers, rates):
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, embedding)
        nn.init.uniform_(self.embedding.weight, -0.1, 0.1)
        sizes = [embedding] + [hidden] * (layers - 1) + [embedding]
        self.lstm = nn.ModuleList(nn.LSTM(a, b) for a, b in zip(sizes, sizes[1:]))
        self.rates = rates

    def forward(self, ids, states=None):
        words, inputs, weight, hidden, _ = self.rates
        table = self.embedding.weight
        x = F.embedding(ids, table * F.dropout(table.new_ones(len(table), 1), words) if words else table)
        lasts = []
        for i, layer in enumerate(self.lstm):
            dropped = {"weight_hh_l0": F.dropout(layer.weight_hh_l0, weight)}
            arguments = (locked(x, hidden if i else inputs), states and states[i])
            x, last = torch.func.functional_call(layer, dropped, arguments)
            lasts.append(tuple(part.detach() for part in last))
        return x, lasts


class LanguageModel(AwdLstm):
    def __init__(self, vocabulary, *shape, scale):
        super().__init__(vocabulary, *shape, [scale * rate for rate in (0.02, 0.25, 0.2, 0.15, 0.1)])
        self.bias = nn.Parameter(torch.zeros(vocabulary))

    def loss(self, ids, targets, states):
        raw, lasts = self(ids, states)
        dropped = locked(raw, self.rates[-1])
        loss = F.cross_entropy(F.linear(dropped, self.embedding.weight, self.bias).flatten(0, 1), targets.flatten())
        return loss + 2 * dropped.pow(2).mean() + (raw[1:] - raw[:-1]).pow(2).mean(), lasts


class Ulmfit(AwdLstm):
    def __init__(self, vocabulary, embedding, hidden, layers, labels, scale):
        super().__init__(vocabulary, embedding, hidden, layers, [scale * rate for rate in (0.05, 0.4, 0.5, 0.3, 0.4)])
        blocks = [(3 * embedding, 50, self.rates[-1]), (50, labels, 0.1 if scale else 0)]
        self.head = nn.ModuleList(
            nn.ModuleDict({"norm": nn.BatchNorm1d(a), "drop": nn.Dropout(rate), "linear": nn.Linear(a, b)})
            for a, b, rate in blocks
        )

    def forward(self, ids, real):
        states = super().forward(ids.T)[0].transpose(0, 1)
        lengths = real.sum(1)
        last = states[torch.arange(len(ids)), lengths - 1]
        peak = states.masked_fill(~real[..., None], -torch.inf).max(1).values
        x = torch.cat([last, peak, (states * real[..., None]).sum(1) / lengths[:, None]], 1)
        for i, block in enumerate(self.head):
            x = block["linear"](block["drop"](block["norm"](x.relu() if i else x)))
        return x


def padded(sequences):
    """Ids padded to the longest of the batch, and which of them are real."""
    ids = nn.utils.rnn.pad_sequence([torch.tensor(one) for one in sequences], batch_first=True)
    return ids, torch.arange(ids.shape[1]) < torch.tensor([len(one) for one in sequences])[:, None]
