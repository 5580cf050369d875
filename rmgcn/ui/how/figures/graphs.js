export default figure((root, { rows, graphs, most, view }, report) => {
  const counts = rows.map((entry) => entry.count);
  const step = (index, by) => {
    counts[index] = Math.max(0, Math.min(most, counts[index] + by));
    report({ counts: counts.join("") });
  };
  const checkins = () =>
    html(
      "table",
      { class: "checkins" },
      headings("Person", "Place", "At", "Times"),
      rows.map((entry, index) => {
        const what = `${entry.person} at ${entry.place}, ${entry.time}`;
        const stepper = (by, sign, word, limit) =>
          button(`${word}-${index}`, sign, () => step(index, by), {
            "aria-label": `One ${word}: ${what}`,
            "aria-disabled": entry.count === limit,
          });
        return row(
          { "data-link": entry.edges.join(" "), class: entry.count ? "" : "absent" },
          entry.person,
          entry.place,
          entry.time,
          html(
            "span",
            { class: "stepper" },
            stepper(-1, "−", "fewer", 0),
            html("b", {}, entry.count),
            stepper(1, "+", "more", most),
          ),
        );
      }),
    );

  const arithmetic = (graph) =>
    graph.edges.map((edge) => {
      const [from, to] = [graph.nodes[edge.from], graph.nodes[edge.to]];
      return html(
        "p",
        { "data-link": edge.id },
        html("b", {}, `${from.name} to ${to.name}: `),
        `${edge.weight} ÷ √(${from.degree} × ${to.degree}) = ${fixed(edge.normalised)}`,
      );
    });
  const choose = (edges) => {
    remember(Object.assign(view, { edges }));
    draw();
  };
  const draw = () =>
    redraw(
      root,
      html(
        "div",
        { class: "controls" },
        choice(
          "Weights",
          [
            ["counts", "counts"],
            ["normalised", "normalised"],
          ],
          view.edges,
          choose,
        ),
        button("reset", "Reset", () => report({ counts: "" })),
      ),
      html(
        "div",
        { class: "columns graphs" },
        panel("Check-ins", checkins()),
        graphs.map((graph) =>
          panel(
            graph.title,
            bipartite(graph, graph.title, { normalised: view.edges === "normalised" }),
            html(
              "div",
              { class: "arithmetic" },
              arithmetic(graph),
              html("p", { class: "hint" }, "Point at an edge for its arithmetic."),
            ),
          ),
        ),
      ),
    );
  draw();
});
