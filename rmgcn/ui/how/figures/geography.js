export default figure((root, data) => {
  const { thresholds, decays, edges, observed, view } = data;
  const state = { km: thresholds.indexOf(view.km), decay: decays.indexOf(view.decay) };
  const keep = () =>
    remember(Object.assign(view, { km: thresholds[state.km], decay: decays[state.decay] }));

  function slider(name, title, values, unit) {
    const output = html("output");
    const input = html("input", {
      type: "range",
      min: 0,
      max: values.length - 1,
      "aria-label": title,
      oninput: () => move({ [name]: input.valueAsNumber }),
      onchange: keep,
    });
    const show = () => {
      input.value = state[name];
      input.ariaValueText = output.textContent = `${values[state[name]]}${unit}`;
    };
    return {
      show,
      label: html("label", { class: "slider" }, html("span", {}, title), input, output),
    };
  }
  const sliders = [
    slider("km", "Threshold", thresholds, " km"),
    slider("decay", "Decay", decays, ""),
  ];
  const marks = data.marks.map(({ label, km, decay }) =>
    button(label, label, () => {
      move({ km: thresholds.indexOf(km), decay: decays.indexOf(decay) });
      keep();
    }),
  );

  const width = Math.max(340, Math.min(root.clientWidth, 860));
  const [left, right, top, bottom] = [40, width - 22, 26, 300];
  const logX = scale(Math.log(edges[0]), Math.log(edges.at(-1)), left, right);
  const x = (km) => logX(Math.log(km));

  function dragThreshold(event) {
    if (!event.buttons) return;
    plot.setPointerCapture(event.pointerId);
    const box = plot.getBoundingClientRect();
    const gaps = thresholds.map((km) =>
      Math.abs(box.left + (x(km) * box.width) / width - event.clientX),
    );
    move({ km: gaps.indexOf(Math.min(...gaps)) });
  }

  function chart() {
    const factorY = scale(0, 1, bottom, top);
    const shareY = scale(0, 1.7 * Math.max(...observed, 1), bottom, top);
    const threshold = thresholds[state.km];
    const curve = data.curves[state.decay].map((factor, index) => [
      x(threshold * data.ratios[index]),
      factorY(factor),
    ]);
    const expected = (data.expected[state.km]?.[state.decay] ?? []).flatMap((share, bin) =>
      [edges[bin], edges[bin + 1]].map((km) => [x(km), shareY(share)]),
    );
    return canvas(
      width,
      326,
      "The geographical factor over the lengths of real trips",
      svg(
        "clipPath",
        { id: "plot" },
        svg("rect", { x: left, y: top - 4, width: right - left, height: bottom - top + 6 }),
      ),
      svg("rect", {
        class: "inside",
        x: left,
        y: top,
        width: x(threshold) - left,
        height: bottom - top,
      }),
      [0, 0.5, 1].map((factor) => [
        svg("path", { class: "axis", d: `M${left} ${factorY(factor)}H${right}` }),
        svg("text", { class: "note factor", x: 18, y: factorY(factor) }, `×${factor}`),
      ]),
      observed.map((share, bin) =>
        svg("rect", {
          class: "bar",
          x: x(edges[bin]) + 1,
          y: shareY(share),
          width: x(edges[bin + 1]) - x(edges[bin]) - 2,
          height: bottom - shareY(share),
        }),
      ),
      svg(
        "g",
        { "clip-path": "url(#plot)" },
        polyline(expected, { class: "expected" }),
        polyline([[left, top], ...curve], { class: "curve" }),
      ),
      svg("circle", { class: "knee", cx: x(threshold), cy: top, r: 6 }),
      svg(
        "text",
        { class: "note factor", x: Math.min(x(threshold), right - 14), y: 9 },
        `${threshold} km`,
      ),
      data.ticks.map(([km, label]) =>
        svg("text", { class: "note", x: x(km), y: bottom + 15 }, label),
      ),
    );
  }

  const fact = (value, caption) => html("p", {}, html("b", {}, value), caption);
  const plot = html("div", {
    class: "plot",
    onpointerdown: dragThreshold,
    onpointermove: dragThreshold,
    onpointerup: keep,
  });
  const facts = html("div", { class: "facts" });
  function move(change) {
    Object.assign(state, change);
    for (const { show } of sliders) show();
    redraw(plot, chart());
    redraw(
      facts,
      data.probes.map(({ label, factors }) =>
        fact(factors[state.km][state.decay], `for a place ${label} away`),
      ),
      data.trips > 0 && [
        fact(`${data.inside[state.km]}%`, "of real trips end inside the threshold"),
        fact(`${data.overlap[state.km][state.decay]}%`, "match between expected and real trips"),
      ],
    );
  }

  const key = (kind, text) => html("span", {}, html("i", { class: kind }), text);
  redraw(
    root,
    html(
      "div",
      { class: "controls" },
      sliders.map(({ label }) => label),
      marks,
    ),
    html(
      "section",
      { class: "panel" },
      html(
        "div",
        { class: "legend" },
        key("curve", "geographical factor"),
        data.trips > 0
          ? [
              key("bar", `${data.trips.toLocaleString("en")} real trips`),
              key("expected", "trips that the curve expects"),
            ]
          : "This city has no check-ins close enough in time to count as trips.",
      ),
      plot,
    ),
    facts,
  );
  move({});
});
