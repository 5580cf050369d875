import io
import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from geopy.distance import great_circle

import rmgcn
from rmgcn.cli import main
from rmgcn.data.split import split
from rmgcn.data.synthetic import make_city
from rmgcn.evaluation import bench, claims, names, report
from rmgcn.evaluation.cold_start import Newcomers
from rmgcn.evaluation.results import Results, fingerprint, own_folder

pytestmark = pytest.mark.usefixtures("brief_training")


@pytest.fixture(scope="module")
def town():
    return make_city(users=16, places=120, visits_per_user=40)


@pytest.fixture(scope="module")
def results(town, brief_training):
    return rmgcn.evaluate(town, "all")


@pytest.fixture
def file(town, tmp_path):
    town.to_csv(tmp_path / "town.csv", index=False)
    return tmp_path / "town.csv"


def run(*arguments):
    return CliRunner().invoke(main, ["evaluate", *map(str, arguments)], catch_exceptions=False)


def test_the_figures_are_those_of_asking_the_model_visit_by_visit(town, results):
    earlier = town.groupby("user_id").head(32)
    model, known = rmgcn.train(earlier, epochs=2), set(earlier.poi_id)
    hits, shown, km = [], set(), []
    for user, own in town.groupby("user_id"):
        visits = list(own.itertuples())
        for index in range(32, 40):
            before, visit = visits[index - 1 : index + 1]
            been = {past.poi_id for past in visits[:index]}
            gap = visit.local_time - before.local_time
            if visit.poi_id in known - been and gap <= pd.Timedelta(hours=6):
                at = before.latitude, before.longitude
                listed = model.recommend(user, at=at, hour=visit.local_time.hour, k=50)
                listed = listed[~listed.poi_id.isin(been)].head(10)
                hits.append(visit.poi_id in set(listed.poi_id))
                shown |= set(listed.poi_id)
                km += [great_circle(at, (p.latitude, p.longitude)).km for p in listed.itertuples()]
    row = results.find(names.COMPARISON, names.TUNED, names.NEXT_PLACE)
    assert (results.requests(names.NEXT_PLACE), sum(row.hits)) == (len(hits), sum(hits))
    assert row.figures["Recall@10"].value == pytest.approx(np.mean(hits), abs=1e-5)
    assert row.coverage == pytest.approx(len(shown) / len(known), abs=1e-4)
    assert row.median_km == pytest.approx(np.median(km), abs=1e-3)


def test_every_study_fills_its_table_and_every_claim_gets_a_verdict(results):
    def methods(table):
        return [row.method for row in results.rows(table, names.NEXT_PLACE)]

    assert [len(methods(table)) for table in names.TABLES] == [12, 30, 10, 6, 5, 6]
    assert len(results.rows(names.COMPARISON)) == 12 * 4
    verdicts = claims.verdicts(results, claims.PAPER_CLAIMS | claims.TUNED_CLAIMS)
    assert all(verdict.evidence for verdict in verdicts)
    assert all(title in report.as_text(results) for title in report.TITLES.values())


@pytest.mark.parametrize("protocol", [names.NEXT_PLACE, names.LATER_PLACES])
def test_a_paired_difference_is_the_difference_of_the_two_recalls(results, protocol):
    one, other = (results.find(names.COMPARISON, m, protocol) for m in (names.TUNED, names.POPULAR))
    gap = one.figures["Recall@10"].value - other.figures["Recall@10"].value
    assert results.paired(one, other).difference.value == pytest.approx(gap, abs=1e-4)
    assert results.paired(one, one).difference == (0, 0, 0)


def test_only_hindsight_changes_its_settings_when_the_test_visits_change(town, results):
    earlier, later = split(town, 0.2)
    spots = ["poi_id", "latitude", "longitude", "category", "name"]
    later[spots] = later[spots].sample(frac=1, random_state=0).reset_index(drop=True)
    shuffled = rmgcn.evaluate(pd.concat([earlier, later]))
    changed = {
        row.method
        for row in shuffled.rows(names.COMPARISON)
        if row.settings != results.find(names.COMPARISON, row.method, row.protocol).settings
    }
    assert changed == {names.PEER_IN_HINDSIGHT}


def test_each_person_is_new_exactly_once_in_the_cold_start(town, monkeypatch):
    left_out, train = [], bench.train

    def spy(checkins, **options):
        left_out.extend(set(town.user_id) - set(checkins.user_id))
        return train(checkins, **options)

    monkeypatch.setattr(bench, "train", spy)
    rmgcn.evaluate(town, "cold-start")
    assert sorted(left_out) == sorted(set(town.user_id))


def test_a_newcomer_likes_their_latest_different_training_places(task, city):
    request = task.exams[names.NEXT_PLACE].requests[0]
    newest_first = city.checkins.poi_id[city.checkins.user_id == request.user][::-1].unique()
    for likes in 0, 3:
        asker = Newcomers(city, task.training, likes).asker(request)
        assert (asker["user"], set(asker["likes"])) == (None, set(newest_first[:likes]))


AWKWARD = {
    "no categories": lambda town: town.drop(columns=["category", "name"]),
    "days apart": lambda town: town.assign(local_time=pd.date_range("2020", periods=len(town))),
    "dates only": lambda t: t.assign(local_time=t.local_time.dt.normalize(), time_known=False),
    "one point": lambda town: town.assign(latitude=1.0, longitude=180.0),
    "two people": lambda town: town[town.user_id.isin(["0", "1"])],
    "numbers as ids": lambda town: town.assign(user_id=town.user_id.astype(int)),
}


@pytest.mark.parametrize("change", AWKWARD.values(), ids=AWKWARD)
def test_awkward_cities_get_figures(town, change):
    results = rmgcn.evaluate(change(town), [*names.DEFAULT_STUDIES, "cold-start"])
    figures = results.all_tables()[list(names.FIGURES)]
    assert ((figures >= 0) & (figures <= 1)).all(axis=None)
    assert names.PRME_G in report.as_text(results)


def test_what_a_city_lacks_is_left_out_not_scored_as_zero(town):
    sparse = AWKWARD["days apart"](AWKWARD["no categories"](town))
    results = rmgcn.evaluate(sparse, ["tad-fpmc", "tuned-ablations"])
    assert results.protocols == [names.LATER_PLACES]
    methods = set(results.all_tables().method)
    assert methods.isdisjoint({names.TAD_FPMC, names.NO_CATEGORIES, names.NO_FLOW})


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        (lambda town: town.groupby("user_id").head(9), {}, "Nobody has 10 check-ins"),
        (lambda town: town[town.user_id == "0"], {}, "nothing to predict"),
        (lambda town: town.drop(columns="latitude"), {}, "no column latitude"),
        (lambda town: town, {"studies": "everything"}, "No study is called 'everything'"),
        (lambda town: town, {"seed": -1}, "seed must be"),
    ],
)
def test_bad_input_gets_a_message(town, change, options, message):
    with pytest.raises(rmgcn.InputError, match=message):
        rmgcn.evaluate(change(town), **options)


def test_studies_run_apart_give_the_same_file_as_studies_run_together(town, results, tmp_path):
    out = tmp_path / "results.json"
    rmgcn.evaluate(town, ["ge", "prme-g", "lightgcn", "tad-fpmc"], out=out, label="Town")
    rmgcn.evaluate(town.sample(frac=1, random_state=0), ["paper", "tuned"], out=out)
    saved = Results.load(out)
    apart, together = (r.table().drop(columns="training_seconds") for r in (saved, results))
    pd.testing.assert_frame_equal(apart, together)
    assert saved.label == "Town"


def test_an_interrupted_run_keeps_the_studies_that_ended(town, tmp_path):
    def stop_at_paper(progress):
        if progress.stage.startswith("paper"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        rmgcn.evaluate(town, out=tmp_path / "r.json", progress=stop_at_paper)
    assert list(Results.load(tmp_path / "r.json").studies) == ["simple", "tuned"]


def test_a_file_with_anything_else_in_it_is_never_replaced(town, results, file, tmp_path):
    ours, newer = tmp_path / "ours.json", tmp_path / "newer.json"
    results.save(ours)
    newer.write_text(json.dumps(json.loads(ours.read_text()) | {"version": 2}))
    attempts = [(town, file, 0), (town, newer, 0), (town, ours, 1), (town.iloc[1:], ours, 0)]
    for checkins, out, seed in attempts:
        before = out.read_bytes()
        with pytest.raises(rmgcn.InputError, match="left as it is"):
            rmgcn.evaluate(checkins, "simple", out=out, seed=seed)
        assert out.read_bytes() == before


def test_the_command_prints_its_tables_and_saves_where_the_page_looks(file, results):
    ran = run(file, "--study", "simple")
    (path,) = own_folder().iterdir()
    saved = Results.load(path)
    assert (ran.exit_code, saved.label, saved.source["name"]) == (0, "town", "town.csv")
    nearest = results.find(names.COMPARISON, names.NEAREST, names.NEXT_PLACE)
    assert report.with_interval(nearest.figures["Recall@10"], ".3f") in ran.stdout
    assert str(path) in ran.stderr


def test_the_same_checkins_under_another_name_add_to_the_same_file(file, tmp_path):
    run(file, "--study", "simple", "--label", "Town")
    run(file.rename(tmp_path / "other.csv"), "--study", "paper")
    (saved,) = map(Results.load, own_folder().iterdir())
    assert (saved.label, set(saved.studies)) == ("Town", {"simple", "paper"})


def test_the_command_prints_every_interval_as_csv(file):
    table = pd.read_csv(io.StringIO(run(file, "--study", "simple", "--csv").stdout))
    assert len(table) == 4 * 4
    for figure in names.FIGURES:
        assert table[figure].between(table[f"{figure} low"], table[f"{figure} high"]).all()


def test_without_a_file_the_bundled_city_is_evaluated(city, checkins, tmp_path, monkeypatch):
    city.save(tmp_path / "bundled" / "tuned")
    monkeypatch.setattr("rmgcn.paths.BUNDLED_CITY", tmp_path / "bundled")
    run("--study", "simple")
    (saved,) = map(Results.load, own_folder().iterdir())
    assert (saved.label, saved.fingerprint) == ("Bundled city", fingerprint(checkins))


def test_a_model_folder_stands_for_all_its_checkins(city, checkins, tmp_path):
    city.save(tmp_path / "model")
    run(tmp_path / "model", "--study", "simple", "--out", tmp_path / "r.json")
    assert Results.load(tmp_path / "r.json").fingerprint == fingerprint(checkins)
    refused = run(tmp_path / "model", "--near", "48,16")
    assert (refused.exit_code, "not to a model" in refused.stderr) == (2, True)
