"""The methods that RMGCN is measured against."""

from rmgcn.evaluation import names
from rmgcn.evaluation.baselines.base import Baseline
from rmgcn.evaluation.baselines.ge import GraphEmbedding
from rmgcn.evaluation.baselines.lightgcn import LightGcn
from rmgcn.evaluation.baselines.prme_g import PrmeG
from rmgcn.evaluation.baselines.simple import Nearest, Popular, PopularNearby
from rmgcn.evaluation.baselines.tad_fpmc import TadFpmc

BASELINES: dict[str, type[Baseline]] = {
    names.POPULAR: Popular,
    names.NEAREST: Nearest,
    names.PEER: PopularNearby,
    names.LIGHTGCN: LightGcn,
    names.GE: GraphEmbedding,
    names.PRME_G: PrmeG,
    names.TAD_FPMC: TadFpmc,
}
