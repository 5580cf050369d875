"""The five steps: what each says, and the frame that they share."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from rmgcn.ui.choices import chosen
from rmgcn.ui.cities import CityFolder
from rmgcn.ui.how import convolution, geography, graphs, score, training

_STYLES = Path(__file__).with_name("steps.css").read_text("utf-8")


@dataclass(frozen=True)
class Step:
    name: str
    title: str
    idea: str
    formula: str
    legend: str
    experiment: str
    source: str
    show: Callable[[CityFolder], None]


STEPS = (
    Step(
        "Graphs",
        "Check-ins become two graphs",
        "Each check-in ties a **person** to a place, and a two-hour **time slot** to that place. "
        "The more often it happens, the heavier the edge.",
        r"\hat w_{vn} = \frac{w_{vn}}{\sqrt{D_v \, D_n}}",
        "*w* counts the check-ins on an edge, and the degree *D* adds up a node’s edges. "
        "Dividing by *D* keeps busy people and famous places from drowning out the rest.",
        "Send A to the Café more often, with normalised weights showing. "
        "Why does **B’s** edge to the Café get weaker?",
        "Our reading of section 3.2 of the paper. The tuned model also damps large counts.",
        graphs.show,
    ),
    Step(
        "Convolution",
        "Neighbours pass their vectors on",
        "Every node starts with a vector. In each layer it becomes the weighted sum of its "
        "neighbours. Its final vector is the mean of its layers.",
        r"e_v^{(l+1)} = \sum_{n \,\in\, N(v)} \frac{w_{vn}}{\sqrt{D_v \, D_n}} \; e_n^{(l)}",
        "This is the paper’s WD-LightGC. With every *w* set to 1 it is LightGCN. The time graph "
        "goes through the same steps.",
        "The Café and the Park have the same visitors, A and B. Which method can tell the two "
        "apart in layer 1? In which layer does A first hear from B?",
        "Our reading of section 4.2 of the paper. Real vectors have dozens of dimensions.",
        convolution.show,
    ),
    Step(
        "Distance",
        "Far places are marked down",
        "Inside the **threshold**, distance costs nothing. Beyond it a place’s score shrinks, "
        "and the **decay** says how fast.",
        r"\text{geo} = \left( \frac{\text{threshold}}{\max(\text{km},\, \text{threshold})} "
        r"\right)^{\text{decay}}",
        "The bars are real trips to a new place, within six hours of the last check-in. The black "
        "line is what they would be if people chose by popularity × geo alone.",
        "Move both sliders until the black line follows the bars. "
        "How far are you from the paper’s 20 km?",
        "Our reading of section 4.3 of the paper, which has a threshold but no decay to tune.",
        geography.show,
    ),
    Step(
        "Training",
        "Training moves the vectors",
        "Take a person *u*, a place *i* that they visited and a place *j* that they did not. "
        "Nudge the vectors so that *i* scores above *j*. Repeat.",
        r"\text{loss} = -\ln \sigma(e_u \!\cdot e_i - e_u \!\cdot e_j) "
        r"+ \lambda \lVert \Theta \rVert^2",
        "This is Bayesian personalised ranking, BPR. A person’s **taste** for a place is the dot "
        "product of their vectors: large when they point the same way.",
        "Press Run. A has never been to the Gym, the Bar or the Club. "
        "Which comes out ahead, and through whom?",
        "Section 4.5 of the paper. These are recordings of the real trainer on the people’s "
        "graph, with its usual counts. The chart leaves out the small λ term, which keeps "
        "vectors short.",
        training.show,
    ),
    Step(
        "Score",
        "The parts add up to a score",
        "Back to the real city, at the spot where the map opens. Every place gets a number from "
        "each part, and the highest sums are the recommendations.",
        r"\begin{aligned} \text{score} &= \text{geo} \times e^{\,\text{taste} + \text{time} + "
        r"\cdots} \\ \ln \text{score} &= \ln \text{geo} + \text{taste} + \text{time} + \cdots "
        r"\end{aligned}",
        "So each part is also a factor: adding 0.7 doubles the score. Popularity and flow are "
        "the tuned model’s additions to the paper’s three parts.",
        "Add the parts one at a time. Which one lifts this place the most?",
        "Our reading of section 4.4 of the paper.",
        score.show,
    ),
)


def show(city: CityFolder) -> None:
    st.html(f"<style>{_STYLES}</style>")
    numbers = range(1, len(STEPS) + 1)
    number = st.session_state["how-step"] = chosen("step", numbers, 1)
    step = STEPS[number - 1]
    with st.container(key="how"):
        st.segmented_control(
            "Step",
            numbers,
            format_func=lambda other: f"**{other}** {STEPS[other - 1].name}",
            required=True,
            key="how-step",
            on_change=lambda: _go_to(st.session_state["how-step"]),
            label_visibility="collapsed",
            width="stretch",
        )
        words, picture = st.columns([28, 72], gap="medium")
        with words:
            st.header(step.title, anchor=False)
            st.markdown(step.idea)
            st.latex(step.formula)
            st.markdown(step.legend)
            st.container(key="how-experiment").markdown(f"**Try it.** {step.experiment}")
            st.caption(step.source)
        with picture:
            step.show(city)
            if number < len(STEPS):
                st.container(horizontal_alignment="right").button(
                    f"Next: {STEPS[number].name} →", on_click=_go_to, args=[number + 1]
                )


def _go_to(number: int) -> None:
    kept = {name: st.query_params[name] for name in ("city", "counts") if name in st.query_params}
    st.query_params.from_dict(kept | {"step": str(number)})
