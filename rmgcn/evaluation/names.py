"""The names that result files, the command line and the Results page have in common."""

STUDIES = {
    "simple": "popular, nearest and popular × distance",
    "tuned": "the tuned model and its threshold sweep",
    "paper": "the paper's model and its threshold sweep",
    "lightgcn": "the baseline LightGCN, without edge weights",
    "tad-fpmc": "the baseline TAD-FPMC, approximated",
    "prme-g": "the baseline PRME-G",
    "ge": "the baseline GE",
    "tuned-ablations": "the tuned model with one thing removed",
    "paper-ablations": "the paper's model with one thing removed",
    "dimensions": "the paper's model at five vector sizes",
    "cold-start": "new visitors who give 1, 3, 5 or 10 likes",
}
MIN_CHECKINS = 10  # Someone with fewer has too little to split.
DEFAULT_STUDIES = ("simple", "tuned", "paper", "lightgcn", "tad-fpmc", "prme-g", "ge")

# The tables of a result file. The other four are named after their studies.
COMPARISON = "comparison"
THRESHOLDS = "thresholds"
TUNED_ABLATIONS = "tuned-ablations"
PAPER_ABLATIONS = "paper-ablations"
DIMENSIONS = "dimensions"
COLD_START = "cold-start"
TABLES = (COMPARISON, THRESHOLDS, TUNED_ABLATIONS, PAPER_ABLATIONS, DIMENSIONS, COLD_START)

NEXT_PLACE = "next place"
NO_BURSTS = "next place, no bursts"
JITTERED = "next place, moved 50 m"
LATER_PLACES = "later places"

TUNED = "tuned"
TUNED_BEST = "tuned, best threshold"
PAPER = "paper"
PAPER_AS_PUBLISHED = "paper, 20 km"
PAPER_BEST = "paper, best threshold"
POPULAR = "popular"
NEAREST = "nearest"
PEER = "popular × distance"
PEER_IN_HINDSIGHT = "popular × distance, in hindsight"
LIGHTGCN = "LightGCN"
GE = "GE"
PRME_G = "PRME-G"
TAD_FPMC = "TAD-FPMC (approximation)"
PAPERS_BASELINES = (GE, PRME_G, TAD_FPMC)

WHOLE = "whole model"
OTHER_SEED = "whole model, another seed"
NO_EDGE_WEIGHTS = "no edge weights"
NO_CONVOLUTION = "no convolution"
NO_TIME = "no time graph"
NO_DISTANCE = "no distance"
NO_POPULARITY = "no popularity"
NO_FLOW = "no flow"
NO_VECTORS = "no learned vectors"
NO_CATEGORIES = "no categories"

LIKES = (0, 1, 3, 5, 10)
LIST_LENGTHS = (5, 10, 15, 20)
MEASURES = ("Recall", "Precision", "NDCG")
HEADLINE_LENGTH = 10
HEADLINE = f"Recall@{HEADLINE_LENGTH}"
FIGURES = tuple(f"{measure}@{k}" for measure in MEASURES for k in LIST_LENGTHS)
