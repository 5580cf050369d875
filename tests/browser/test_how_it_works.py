import math
import re

import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.harness import PHONE, PROJECTOR
from rmgcn import paths, train


@pytest.fixture
def open_step(server, page):
    def go(query):
        page.goto(f"{server.url}/How_it_works?{query}")
        expect(page.locator(".figure .panel").first).to_be_visible()

    return go


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def test_a_changed_count_reaches_both_graphs_and_the_next_step(page, open_step):
    open_step("step=1")
    more = page.get_by_role("button", name="One more: A at Café, 08:00")
    more.press("Enter")
    page.keyboard.press("Enter")
    for edge in ("A:Café", "8–10:Café"):
        expect(page.locator(f'.weight[data-link="{edge}"]')).to_have_text("6")
    expect(more).to_be_focused()
    expect(page.get_by_text("6 ÷ √(7 × 7) = 0.86")).to_be_visible()

    press(page, "Next: Convolution →")
    expect(page.locator(".sum .total").first).to_contain_text("(0.86, 0.22)")
    expect(page.locator(".sum .total").last).to_contain_text("(0.50, 0.50)")


def test_a_choice_made_in_the_browser_outlasts_the_servers_next_answer(page, open_step):
    open_step("step=1")
    press(page, "normalised")
    press(page, "One more: A at Café, 08:00")
    expect(page.locator('.weight[data-link="A:Café"]')).to_have_text("0.83")
    press(page, "Reset")
    expect(page.locator('.weight[data-link="A:Café"]')).to_have_text("0.80")
    expect(page).to_have_url(re.compile("edges=normalised"))


def test_the_next_step_starts_at_its_top_on_a_phone(page, open_step):
    page.set_viewport_size(PHONE)
    open_step("step=1")
    press(page, "Next: Convolution →")
    heading = page.get_by_role("heading", name="Neighbours pass")
    expect(heading).to_be_in_viewport()
    expect(heading).to_be_focused()


def test_a_picked_node_and_layer_survive_a_reload(page, open_step):
    open_step("step=2")
    press(page, "Club")
    press(page, "2")
    page.reload()
    expect(page.locator("table.sum").first).to_contain_text("2/√(2×3)")
    expect(page.get_by_role("button", name="2", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )


def test_the_curve_follows_its_sliders(page, open_step):
    open_step("step=3&km=0.5&decay=1")
    at_5_km = page.locator(".facts p", has_text="5 km away").locator("b")
    expect(at_5_km).to_have_text("×0.1")
    page.get_by_role("slider", name="Decay").press("End")
    expect(at_5_km).to_have_text("×0.001")
    press(page, "The paper’s")
    expect(at_5_km).to_have_text("×1")
    page.locator(".plot").click(position={"x": 5, "y": 100})
    expect(page).to_have_url(re.compile("km=0.05&decay=1"))


def test_training_runs_steps_and_resets_without_the_server(page, open_step):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    open_step("step=4&epoch=70")
    sent.clear()
    press(page, "Step")
    expect(page.get_by_text("Epoch 71")).to_be_visible()
    press(page, "Run")
    expect(page.get_by_text("Epoch 80")).to_be_visible()
    expect(page.locator(".tastes b").nth(2)).to_have_text("Gym")
    press(page, "Reset")
    expect(page.get_by_text("Epoch 0 · loss 0.69")).to_be_visible()
    assert sent == []


def test_the_assembled_place_opens_on_the_map(page, open_step, bundled):
    open_step("step=5&user=17&hour=8&rank=2")
    for part in ("time of day", "distance", "popularity", "flow"):
        press(page, f"Add {part}")
    total = page.locator(".waterfall .total td").nth(2).inner_text().replace("−", "-")

    page.get_by_role("link", name="See it on the map").click()
    expect(page.locator(".ranking .row").first).to_be_visible()
    link = dict(re.findall(r"[?&](\w+)=([^&]*)", page.url))
    at = float(link["lat"]), float(link["lon"])
    truth = bundled.recommend(user="17", at=at, hour=8, threshold_km=float(link["km"])).iloc[1]
    assert link["place"] == truth.poi_id
    assert float(total) == pytest.approx(math.log(truth.score), abs=0.006)


def test_the_lessons_links_show_its_answers(page, open_step):
    lesson = (paths.SITE / "docs" / "lesson.md").read_text("utf-8")
    queries = dict(re.findall(r"^\[(.+)\]: .*/How_it_works\?(.+)$", lesson, re.M))
    open_step(queries["busy-cafe"])
    expect(page.locator('.weight[data-link="B:Café"]')).to_have_text("0.15")
    open_step(queries["convolution"])
    expect(page.locator("table.sum").first).to_contain_text("Its starting vector")
    open_step(queries["trained"])
    expect(page.get_by_text("Epoch 80")).to_be_visible()


def test_a_city_of_dates_and_awkward_names(launch, page, checkins, tmp_path):
    name = "<img src=x> *Café*"
    dated = checkins.assign(name=name, time_known=False)
    train(dated, "paper", dimension=4, epochs=1).save(tmp_path / "dated")
    url = launch("--model", tmp_path / "dated").url
    page.goto(f"{url}/How_it_works?step=3")
    expect(page.get_by_text("no check-ins close enough in time")).to_be_visible()
    page.locator(".st-key-how-step").get_by_text("Score").click()
    expect(page.locator("button.part")).to_have_text(["taste", "distance"])
    expect(page.locator(".leaders .chosen")).to_contain_text(name)
    expect(page.get_by_role("combobox", name="Hour")).to_have_count(0)


@pytest.mark.parametrize("viewport", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_every_step_fits_and_ignores_bad_values(server, new_page, viewport):
    page = new_page(viewport=viewport)
    names = ["counts", "node", "layer", "km", "decay", "rate", "epoch", "user", "parts"]
    bad = "&".join(f"{name}=%3Cb%3E-1" for name in names)
    for step in ("x", 2, 3, 4, 5):
        page.goto(f"{server.url}/How_it_works?step={step}&{bad}")
        for panel in (page.locator(".figure .panel").first, page.locator(".figure .panel").last):
            expect(panel).to_be_visible()
            box = panel.bounding_box()
            assert box["x"] + box["width"] <= viewport["width"]
            assert viewport is PHONE or box["y"] + box["height"] <= viewport["height"]


@pytest.mark.skipif(not hasattr(psutil.Process, "memory_maps"), reason="needs the memory map")
def test_the_server_never_loads_torch(launch, page):
    server = launch()
    for step in range(1, 6):
        page.goto(f"{server.url}/How_it_works?step={step}")
        expect(page.locator(".figure .panel").first).to_be_visible()
    libraries = " ".join(one.path for one in psutil.Process(server.process.pid).memory_maps())
    assert "numpy" in libraries and "torch" not in libraries
