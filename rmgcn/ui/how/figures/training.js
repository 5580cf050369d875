const FRAME_MS = 110;

export default figure((root, { graph, runs, rates, layerCounts, view }) => {
  let timer = null;
  const run = () => runs.find((one) => one.rate === view.rate && one.layers === view.layers);
  const last = () => run().losses.length - 1;
  const places = graph.nodes.filter((node) => node.kind === "place");
  const person = () => graph.nodes.findIndex((node) => node.name === view.person);
  const visited = (place) =>
    graph.edges.some((edge) => edge.from === person() && graph.nodes[edge.to] === place);

  function update(change) {
    remember(Object.assign(view, change));
    drawControls();
    drawFrame();
  }
  function stop(change = {}) {
    timer = clearInterval(timer);
    update(change);
  }
  function play() {
    timer = setInterval(() => {
      view.epoch += 1;
      if (view.epoch >= last()) stop({ epoch: last() });
      else drawFrame();
    }, FRAME_MS);
    update({ epoch: view.epoch >= last() ? 0 : view.epoch });
  }

  const { dots, move } = scatter(
    graph.nodes,
    ({ kind, name }) => kind === "person" && update({ person: name }),
  );
  function plane() {
    const reach = 1.2 * run().reach[view.epoch];
    const [x, y] = [scale(-reach, reach, 0, 400), scale(-reach, reach, 400, 0)];
    const trail = (node) =>
      run()
        .vectors.slice(0, view.epoch + 1)
        .map((at) => [x(at[node][0]), y(at[node][1])]);
    const now = (node) => trail(node).at(-1);
    const drawing = canvas(
      400,
      400,
      "The two-dimensional vectors of people and places",
      svg("path", { class: "axis", d: "M0 200H400M200 0V400" }),
      svg("text", { class: "note", x: 380, y: 212 }, fixed(reach * 0.9)),
      graph.nodes.map((node, index) => polyline(trail(index), { class: `trail ${node.kind}` })),
      polyline([[200, 200], now(person())], { class: "vector" }),
      dots,
    );
    move([...graph.nodes.keys()].map(now), person());
    drawing.classList.add("plane");
    return drawing;
  }

  function lossChart() {
    const { losses } = run();
    const [x, y] = [scale(0, last(), 34, 372), scale(0, 1.1 * Math.max(...losses), 150, 6)];
    const points = losses.slice(0, view.epoch + 1).map((loss, epoch) => [x(epoch), y(loss)]);
    const [cx, cy] = points.at(-1);
    return canvas(
      400,
      174,
      "The loss in each epoch",
      [0, losses[0]].map((loss) => [
        svg("path", { class: "axis", d: `M34 ${y(loss)}H372` }),
        svg("text", { class: "note", x: 15, y: y(loss) }, fixed(loss, 1)),
      ]),
      [0, last()].map((epoch) => svg("text", { class: "note", x: x(epoch), y: 164 }, epoch)),
      svg("text", { class: "note", x: 203, y: 164 }, "epoch"),
      polyline(points, { class: "loss" }),
      svg("circle", { class: "loss-now", cx, cy, r: 4 }),
    );
  }

  function ranking() {
    const tastes = run().tastes[view.epoch][person()];
    const longest = Math.max(1, ...tastes.map(Math.abs));
    const order = [...places.keys()].sort((a, b) => tastes[b] - tastes[a]);
    return html(
      "table",
      { class: "tastes" },
      order.map((index) =>
        row(
          {},
          html("b", {}, places[index].name),
          visited(places[index]) ? "visited" : "",
          signedBar(
            0,
            tastes[index],
            scale(-longest, longest, 0, 100),
            visited(places[index]) ? "taste" : "taste open",
          ),
          fixed(tastes[index]),
        ),
      ),
    );
  }

  const [controls, people] = [html("div", { class: "controls" }), html("div")];
  const [vectors, loss, tastes, status] = [html("div"), html("div"), html("div"), html("span")];
  const options = (values) => values.map((value) => [value, `${value}`]);
  function drawControls() {
    redraw(
      controls,
      button("run", timer ? "Pause" : "Run", () => (timer ? stop() : play()), { class: "primary" }),
      button("step", "Step", () => stop({ epoch: Math.min(view.epoch + 1, last()) })),
      button("reset", "Reset", () => stop({ epoch: 0 })),
      choice("Learning rate", options(rates), view.rate, (rate) => update({ rate })),
      choice("Layers", options(layerCounts), view.layers, (layers) => update({ layers })),
    );
    const names = graph.nodes.filter((node) => node.kind === "person").map((node) => node.name);
    redraw(
      people,
      choice("Taste of", options(names), view.person, (name) => update({ person: name })),
    );
  }
  function drawFrame() {
    redraw(vectors, plane());
    redraw(loss, lossChart());
    redraw(tastes, ranking());
    redraw(status, `Epoch ${view.epoch} · loss ${fixed(run().losses[view.epoch], 3)}`);
  }

  redraw(
    root,
    controls,
    html(
      "div",
      { class: "columns" },
      panel(["Vectors", html("small", {}, "people are pulled towards their places")], vectors),
      html(
        "div",
        { class: "stack" },
        panel(status, loss),
        html("section", { class: "panel" }, people, tastes),
      ),
    ),
  );
  drawControls();
  drawFrame();
  return () => clearInterval(timer);
});
