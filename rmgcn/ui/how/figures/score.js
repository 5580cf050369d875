export default figure((root, { place, stages, range, view }) => {
  const percent = scale(...range, 0, 100);
  const show = (parts) => {
    remember(Object.assign(view, { parts }));
    draw();
  };

  function waterfall(stage) {
    const rows = stages.map(({ part, label, term, from, to, value, times }, index) => {
      const added = index < view.parts;
      const name = button(part, label, () => show(index + 1), {
        title: term,
        "aria-pressed": added,
        class: `part ${part}`,
      });
      return row(
        { class: added ? "" : "absent" },
        name,
        added && signedBar(from, to, percent, part),
        added && fixed(value),
        added && times,
      );
    });
    return html(
      "table",
      { class: "waterfall" },
      headings("Part", "", "Adds", "Factor"),
      rows,
      row(
        { class: "total" },
        view.parts === stages.length ? "Score" : "So far",
        signedBar(0, stage.to, percent, "sum"),
        fixed(stage.to),
        stage.score,
      ),
    );
  }

  const entry = ({ rank, name, distance, chosen }) =>
    row({ class: chosen ? "chosen" : "" }, rank.toLocaleString("en"), name, distance);

  function draw() {
    const stage = stages[view.parts - 1];
    const next = stages[view.parts];
    redraw(
      root,
      html(
        "div",
        { class: "controls" },
        button(
          "add",
          next ? `Add ${next.label}` : "Start again",
          () => show(next ? view.parts + 1 : 1),
          { class: "primary" },
        ),
        html("p", { class: "verdict", "aria-live": "polite" }, stage.verdict),
      ),
      html(
        "div",
        { class: "columns" },
        panel([place.name, html("small", {}, place.distance)], waterfall(stage)),
        panel(
          next ? "The list with these parts alone" : "The list on the map",
          html("table", { class: "leaders" }, stage.leaders.map(entry)),
        ),
      ),
    );
  }
  draw();
});
