// Sampling and contouring alone, and the error of the zero line, beside d3-contour.

/** @param {import("./run.js").Open} open */
export async function contour(open) {
  const page = await open("benches/peers.html");
  const rows = await page.evaluate(async () => {
    const { median, lead, sample } = await import(`${location.origin}/benches/shared.js`);
    const { d3 } = /** @type {{ d3: typeof import("d3-contour") }} */ (/** @type {unknown} */ (window));
    const [simd, scalar] = await Promise.all(["simd", "scalar"].map((name) => import(`${location.origin}/target/kernels/${name}/engine.js`)));
    await Promise.all([simd.default(), scalar.default()]);
    const request = JSON.stringify({
      game: "maplestory",
      inputs: { class: "night_lord", main_base: 5200, att_base: 2100 },
      a: { boss_pct: 30 },
      b: { att_pct: 9 },
      x: { input: "boss_pct", from: 100, to: 700 },
      y: { input: "att_pct", from: 0, to: 150 },
    });
    const levels = Float64Array.from({ length: 20 }, (_, level) => -9.75 + level * 0.75);
    const [fast, plain] = [new simd.Kernel(request), new scalar.Kernel(request)];
    // The clock ticks in tenths of a millisecond, so each run does the work 20 times.
    const time = async (/** @type {() => unknown} */ work) => (await median(() => Array.from({ length: 20 }, work))) / 20;
    /** @type {(work: string, ours: number, other: number) => object} */
    const row = (work, ours, other) => ({ work, ours: +ours.toPrecision(3), other: +other.toPrecision(3), times: +(other / ours).toPrecision(3) });
    const tracer = d3.contours().size([200, 200]);
    const [ours, formula] = [await time(() => fast.contour(200, levels)), lead()];

    /**
     * The farthest that a vertex is from the true line, for each of us. The axes run from 0 to 1.
     * @type {(text: string, field: (x: number, y: number) => number, error: (point: number[]) => number) => [number, number]}
     */
    const errors = (text, field, error) => {
      const axis = (/** @type {string} */ input) => ({ input, from: 0, to: 1 });
      const { lines } = simd.boundary({ game: "custom", formula: `input x = 0\ninput y = 0\nz = ${text}`, x: axis("x"), y: axis("y") });
      // d3 puts samples at the middles of cells, and closes its lines along the frame.
      const points = tracer.contour(sample(field), 0).coordinates.flat(2).map((point) => point.map((at) => (at - 0.5) / 199));
      const inside = points.filter((point) => point.every((at) => at >= 0 && at <= 1));
      return [Math.max(1e-16, ...lines.flat().map(error)), Math.max(...inside.map(error))];
    };
    return [
      row("sample and contour, ms, beside d3", ours, await time(() => tracer.thresholds([...levels])(sample(formula)))),
      row("sample and contour, ms, beside scalar", ours, await time(() => plain.contour(200, levels))),
      row("sample, ms, beside scalar", await time(() => fast.sample(200)), await time(() => plain.sample(200))),
      row("error on a circle, beside d3", ...errors("x^2 + y^2 - 0.5", (x, y) => x * x + y * y - 0.5, ([x, y]) => Math.abs(Math.hypot(x, y) - Math.SQRT1_2))),
      row("error on a step, beside d3", ...errors("if(x < 0.31415926, -1, 2)", (x) => (x < 0.31415926 ? -1 : 2), ([x]) => Math.abs(x - 0.31415926))),
    ];
  });
  await page.close();
  return rows;
}
