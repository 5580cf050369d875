export default figure((root, { graph, methods, layers, view }) => {
  const update = (change) => {
    remember(Object.assign(view, change));
    draw();
  };
  const picked = () => graph.nodes.findIndex((node) => node.name === view.node);

  function arithmetic(method) {
    const layer = method.layers[view.layer];
    const terms = layer.terms[picked()].map((term) =>
      row(
        { "data-link": term.link },
        html("b", {}, term.source),
        term.working,
        `${fixed(term.factor)} × ${pair(term.vector)}`,
        pair(term.product),
      ),
    );
    const nothing = view.layer === "0" ? "Its starting vector" : "It has no neighbours";
    return html(
      "table",
      { class: "sum" },
      terms,
      html(
        "tr",
        { class: "total" },
        html("td", { colspan: 3 }, terms.length ? `${view.node}’s vector` : nothing),
        html("td", {}, pair(layer.vectors[picked()])),
      ),
    );
  }

  const [x, y] = [scale(-1.35, 1.35, 0, 330), scale(-1.35, 1.35, 330, 0)];
  const toScreen = ([first, second]) => [x(first), y(second)];

  function tipToTail(terms) {
    let tip = [0, 0];
    return terms.map(({ product, link }) => {
      const ends = [tip, (tip = [tip[0] + product[0], tip[1] + product[1]])];
      const points = ends.map(toScreen);
      return svg(
        "g",
        { class: "term", "data-link": link },
        polyline(points),
        svg("circle", { cx: points[1][0], cy: points[1][1], r: 2.5 }),
      );
    });
  }

  // The planes outlive each redraw, so that the nodes glide to their new positions.
  const planes = methods.map((method) => {
    const { dots, move } = scatter(graph.nodes, (node) => update({ node: node.name }));
    const chain = svg("g");
    const plane = canvas(
      330,
      330,
      `The vectors under ${method.name}`,
      svg("path", { class: "axis", d: `M0 ${y(0)}H330M${x(0)} 0V330` }),
      chain,
      dots,
    );
    plane.classList.add("plane");
    return { move, chain, plane, sum: html("div") };
  });
  const [controls, picker] = [html("div", { class: "controls" }), html("div")];
  redraw(
    root,
    controls,
    html(
      "div",
      { class: "columns convolution" },
      panel("Pick a node", picker),
      methods.map((method, index) =>
        panel(
          [method.name, html("small", {}, method.note)],
          planes[index].plane,
          planes[index].sum,
        ),
      ),
    ),
  );

  function draw() {
    redraw(
      controls,
      choice("Layer", layers, view.layer, (layer) => update({ layer })),
    );
    const nodeAttributes = (index) => {
      const node = graph.nodes[index].name;
      return pressable(node, node === view.node, () => update({ node }));
    };
    redraw(picker, bipartite(graph, "People and places", { nodeAttributes }));
    methods.forEach((method, index) => {
      redraw(planes[index].sum, arithmetic(method));
      redraw(planes[index].chain, tipToTail(method.layers[view.layer].terms[picked()]));
      planes[index].move(method.layers[view.layer].vectors.map(toScreen), picked());
    });
  }
  draw();
});
