"""The learned numbers of `tuned`, and how they score a batch of questions."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from rmgcn.model import flow, traits
from rmgcn.model.convolution import messages
from rmgcn.model.geography import log_geo
from rmgcn.model.graphs import normalised, time_graph, user_graph
from rmgcn.model.settings import Settings
from rmgcn.model.taste import shrinkage
from rmgcn.model.visits import NO_SLOT, SLOTS, Visits
from rmgcn.training.sparse import SparseMatrix, take

KIND_RANK = 16
# A slot has thousands of edges and a place a few, so their layers 0 need different scales.
SLOT_SCALE = 10.0
# How hard each group of numbers is held to its prior, against the summed loss of all questions.
HOLD = {
    "taste.kind": 5.0,
    "taste.measure": 50.0,
    "taste.user": 10.0,
    "time.kind": 4.0,
    "time.slot": 4.0,
    "popularity.kind": 4.0,
    "flow.from_kind": 4.0,
    "flow.to_kind": 4.0,
}
HOLD_OTHERS = 2.0
START = {"taste.measure": 0.01}  # The spread of the starting values, where it is not 0.1.
# Vectors grow with the root of their degree. Uncapped, one habit of a very active person would
# outweigh any distance.
USER_CAP = 0.5
KIND_CAP = 1.0


@dataclass(frozen=True)
class Evidence:
    """What the network is shown of some visits: both graphs and the places' counts."""

    users: SparseMatrix
    slots: SparseMatrix
    measures: Tensor  # (places, measures)
    visitors: Tensor  # (places,)

    @classmethod
    def of(cls, visits: Visits, crowding: np.ndarray, edge_weights: str) -> "Evidence":
        return cls(
            SparseMatrix(normalised(user_graph(visits, edge_weights))),
            SparseMatrix(normalised(time_graph(visits, edge_weights))),
            torch.from_numpy(traits.measures(visits, crowding)),
            torch.from_numpy(visits.visitors.clip(min=1)).float(),
        )


class Network:
    """No place has a free vector, which would only memorise its visitors. A place's layer 0 comes
    from its kind and its counts, and a person's is zero: the graph alone says who they are.
    """

    def __init__(
        self, settings: Settings, evidence: Evidence, kinds: np.ndarray, usual_overlap: float
    ) -> None:
        self._settings = settings
        self._kinds = torch.from_numpy(kinds)
        self._usual_overlap = usual_overlap
        places_of_kind = torch.bincount(self._kinds).clamp(min=1)
        self._kind_rarity = 3 * (places_of_kind.float().mean() / places_of_kind).sqrt()
        self._kind_rarity[traits.NO_KIND] = 0

        n_kinds, n_measures = len(places_of_kind), evidence.measures.shape[1]
        n_users, size = evidence.users.matrix.shape[0], settings.dimension
        trip_shape = (flow.TRIP_TYPES, len(flow.RADII_KM))
        vectors = {
            "taste.kind": (n_kinds, size),
            "taste.measure": (n_measures, size),
            "time.kind": (n_kinds, size),
            "time.slot": (SLOTS, size),
            "flow.from_kind": (n_kinds, KIND_RANK),
            "flow.to_kind": (n_kinds, KIND_RANK),
        }
        if not settings.layers:
            vectors["taste.user"] = (n_users, size)
        self._prior = {name: torch.zeros(shape) for name, shape in vectors.items()} | {
            "distance.log_threshold": torch.tensor(0.1).log(),
            "distance.decay": torch.tensor(1.5),
            "taste.same_kind": torch.tensor(0.8),
            "taste.same_visitors": torch.tensor(0.8),
            "popularity.kind": torch.zeros(n_kinds),
            "popularity.measure": 0.5 * torch.eye(n_measures)[0],
            "flow.trip_worth": torch.zeros(trip_shape),
            "flow.crowd_discount": torch.full(trip_shape, 0.5),
            "flow.km_power": torch.tensor(1.3),
            "flow.visitors_power": torch.tensor(0.5),
            "flow.strength": torch.tensor(1.0),
            "flow.same_kind": torch.tensor(0.5),
        }
        random = torch.Generator().manual_seed(settings.seed)
        self.learned = {name: prior.clone() for name, prior in self._prior.items()}
        for name, shape in vectors.items():
            self.learned[name] += START.get(name, 0.1) * torch.randn(shape, generator=random)
        for tensor in self.learned.values():
            tensor.requires_grad_()

    def penalty(self) -> Tensor:
        distances = [
            HOLD.get(name, HOLD_OTHERS) * (tensor - self._prior[name]).square().sum()
            for name, tensor in self.learned.items()
        ]
        return torch.stack(distances).sum()

    def log_scores(self, evidence: Evidence, batch: dict[str, Tensor]) -> Tensor:
        """(questions, places of each), for a batch of the fields of `Questions`."""
        places, parts = batch["places"], self._settings.parts
        kinds = take(self._kinds, places)
        total = torch.zeros(places.shape)
        if "distance" in parts:
            total += log_geo(batch["km"], *self.curve(), torch)
        if "taste" in parts:
            users, vectors = evidence.users.convolve(*self._taste_layer_0(evidence), self._layers)
            users = take(users, batch["user"])
            users = users * shrinkage(users.square().sum(dim=1, keepdim=True), USER_CAP)
            total += (take(vectors, places) @ users[:, :, None])[..., 0]
            if self._layers >= 1:
                same_kind = take(self._same_kind(), kinds) * batch["same_kind"]
                total += same_kind * shrinkage(same_kind**2, KIND_CAP)
            if self._layers >= 2:
                total += self._same_visitors() * batch["same_visitors"]
        if "time" in parts:
            slots = batch["slot"][:, None]
            cells = slots.clamp(min=0) * len(self._kinds) + places
            total += take(self._time(evidence).ravel(), cells) * (slots != NO_SLOT)
        if "popularity" in parts:
            total += take(self._popularity(evidence), places)
        if "flow" in parts:
            learned = self._flow()
            worth = flow.trip_weights(learned, batch["people_here"], torch).flatten(1)
            trips = (batch["trips"] @ worth[:, :, None])[..., 0]
            visitors = take(evidence.visitors, places)
            total += flow.trips_term(learned, trips, batch["km"], visitors, torch)
            total += flow.kinds_term(learned, batch["kinds_here"]).gather(1, kinds)
        return total

    def curve(self) -> tuple[Tensor, Tensor]:
        """The threshold, and the decay, which stays positive so that distance never pays."""
        threshold_km = self.learned["distance.log_threshold"].exp()
        return threshold_km, self.learned["distance.decay"].clamp(min=0.1)

    @torch.no_grad()
    def export(self, evidence: Evidence) -> dict[str, np.ndarray]:
        """The arrays that recommending needs, worked out on `evidence`."""
        users, places = self._taste_layer_0(evidence)
        popularity = self._popularity(evidence)
        time = self._time(evidence)
        arrays = {
            "taste.own": users / (self._layers + 1),
            "taste.messages": messages(evidence.users, users, places, self._layers),
            "taste.places": evidence.users.convolve(users, places, self._layers)[1],
            "taste.user_cap": torch.tensor(USER_CAP),
            "time.scores": time - time.mean(dim=1, keepdim=True),
            "popularity.scores": popularity - popularity.mean(),
        } | {f"flow.{name}": tensor for name, tensor in self._flow().items()}
        if self._layers >= 1:
            arrays["taste.same_kind"] = self._same_kind()
            arrays["taste.kind_cap"] = torch.tensor(KIND_CAP)
        if self._layers >= 2:
            arrays["taste.same_visitors"] = self._same_visitors()
        return {
            name: tensor.detach().numpy()
            for name, tensor in arrays.items()
            if name.partition(".")[0] in self._settings.parts
        }

    @property
    def _layers(self) -> int:
        return self._settings.layers

    def _taste_layer_0(self, evidence: Evidence) -> tuple[Tensor, Tensor]:
        # Scaling up undoes the mean over layers, so that one learning rate suits any depth.
        scale = self._layers + 1
        places = take(scale * self.learned["taste.kind"], self._kinds)
        places = places.addmm(evidence.measures, scale * self.learned["taste.measure"])
        no_users = torch.zeros(evidence.users.matrix.shape[0], self._settings.dimension)
        return self.learned.get("taste.user", no_users), places

    def _same_kind(self) -> Tensor:
        return self.learned["taste.same_kind"] * self._kind_rarity

    def _same_visitors(self) -> Tensor:
        return self.learned["taste.same_visitors"] / (10 * self._usual_overlap)

    def _time(self, evidence: Evidence) -> Tensor:
        """e_slot · e_place, (slots, places)."""
        layers = min(self._layers, 1)
        slots = self.learned["time.slot"] * ((layers + 1) * SLOT_SCALE)
        places = take(self.learned["time.kind"] * ((layers + 1) / SLOT_SCALE), self._kinds)
        slots, places = evidence.slots.convolve(slots, places, layers)
        return slots @ places.T

    def _popularity(self, evidence: Evidence) -> Tensor:
        by_kind = take(self.learned["popularity.kind"], self._kinds)
        return by_kind + evidence.measures @ self.learned["popularity.measure"]

    def _flow(self) -> dict[str, Tensor]:
        named = self.learned.items()
        return {name[5:]: tensor for name, tensor in named if name.startswith("flow.")}
