//! Lines and pictures of functions whose shape is known. `x` and `y` run from 0 to 1.

use super::contours::contours;
use super::geometry::{Point, Polyline, between, distance};
use super::pixels::Pixels;
use super::samples::Samples;
use super::zero_line::zero_lines;
use crate::analysis::root::are_opposite;
use crate::formula::tests::{compile, random_graph};
use crate::formula::{Builder, Program, parse};

fn program(expression: &str) -> Program {
    compile(
        &parse(&format!("input x = 0\ninput y = 0\nz = {expression}"))
            .unwrap()
            .graph,
        2,
    )
}

fn lines(expression: &str) -> Vec<Polyline> {
    let program = program(expression);
    zero_lines(&program, &Samples::new(&program, 33), 1e-13)
}

fn distance_to(line: &Polyline, point: Point) -> f64 {
    let to_segment = |ends: &[Point]| {
        let along = (0..2)
            .map(|axis| (point[axis] - ends[0][axis]) * (ends[1][axis] - ends[0][axis]))
            .sum::<f64>();
        distance(
            point,
            between(
                ends[0],
                ends[1],
                (along / distance(ends[0], ends[1]).powi(2)).clamp(0.0, 1.0),
            ),
        )
    };
    line.windows(2)
        .map(to_segment)
        .fold(f64::INFINITY, f64::min)
}

#[test]
fn a_circle_is_one_loop_within_a_ten_thousandth() {
    let [circle] = &lines("(x - 0.5)^2 + (y - 0.5)^2 - 0.01")[..] else {
        panic!("not one line")
    };
    assert_eq!(circle.first(), circle.last());
    assert!(
        circle
            .iter()
            .all(|&point| (distance(point, [0.5, 0.5]) - 0.1).abs() < 1e-12)
    );
    for angle in (0..628).map(|step| f64::from(step) / 100.0) {
        assert!(distance_to(circle, [0.5 + 0.1 * angle.cos(), 0.5 + 0.1 * angle.sin()]) < 1e-4);
    }
}

#[test]
fn a_line_through_samples_is_unbroken_and_open_at_the_frame() {
    for expression in ["x - y", "x - 0.5", "x + y - 1"] {
        let [line] = &lines(expression)[..] else {
            panic!("{expression} is not one line")
        };
        assert!(
            distance(line[0], line[line.len() - 1]) > 0.9999,
            "{expression}"
        );
    }
}

#[test]
fn a_saddle_is_settled_by_its_centre() {
    // Both branches of each hyperbola pass through the cell around (0.515625, 0.515625).
    for side in [1.0, -1.0] {
        let branches = lines(&format!(
            "(x - 0.515625) * (y - 0.515625) - {side} * 0.00001"
        ));
        assert_eq!(branches.len(), 2);
        for branch in branches {
            assert!(
                branch
                    .iter()
                    .all(|point| (point[0] > 0.515625) == (branch[0][0] > 0.515625))
            );
        }
    }
}

#[test]
fn a_constant_field_has_no_lines() {
    for expression in ["0", "3", "0 / 0"] {
        assert!(lines(expression).is_empty());
        assert!(
            contours(
                &Samples::new(&program(expression), 9).narrowed(),
                &[0.0, 3.0]
            )
            .iter()
            .all(|level| level.lines.is_empty())
        );
    }
}

#[test]
fn a_plateau_of_ties_has_no_line_and_a_line_runs_up_to_it() {
    assert!(lines("max(0, x - 0.6) + min(0, x - 0.4)").is_empty());
    let [line] = &lines("(x - 0.3) * max(0, 0.71 - y)")[..] else {
        panic!("not one line")
    };
    assert!((line.iter().map(|point| point[1]).fold(0.0, f64::max) - 0.71).abs() < 1e-4);
}

#[test]
fn a_hole_cuts_the_line_at_its_edge() {
    let halves = lines("y - 0.49 + 0 * sqrt((x - 0.5)^2 + (y - 0.49)^2 - 0.04)");
    assert_eq!(halves.len(), 2);
    for half in halves {
        let nearest = half
            .iter()
            .map(|point| (point[0] - 0.5).abs())
            .fold(1.0, f64::min);
        assert!((0.2..0.2001).contains(&nearest), "{nearest}");
    }
}

#[test]
fn a_pole_and_a_step_get_their_line_exactly_on_the_jump() {
    for (expression, jump) in [
        ("1 / (x - 0.3)", 0.3),
        ("1 / (x - 0.5)", 0.5),
        ("if(x < 0.3, -1, 1000 + y)", 0.3),
    ] {
        let [line] = &lines(expression)[..] else {
            panic!("{expression} is not one line")
        };
        assert!(
            line.iter().all(|point| (point[0] - jump).abs() < 1e-12),
            "{expression}"
        );
    }
}

#[test]
fn a_staircase_keeps_its_corners() {
    let [stairs] = &lines("floor(x * 5) - floor(y * 5) - 0.5")[..] else {
        panic!("not one line")
    };
    for corner in [[0.2, 0.2], [0.4, 0.2], [0.4, 0.4], [0.6, 0.4], [0.8, 0.8]] {
        assert!(distance_to(stairs, corner) < 1e-4, "{corner:?}");
    }
}

#[test]
fn every_vertex_is_a_root_or_a_jump() {
    let mut checked = 0;
    for seed in 0..1500 {
        // Off-round axes keep the samples off single points such as `x = y`, where a jump has no width to probe.
        let graph = random_graph(&mut fastrand::Rng::with_seed(seed), 2);
        let builder = Builder::default();
        let axes = [
            builder.input(0) * 7.1349 - 3.0721,
            builder.input(1) * 6.7177 - 2.9363,
        ];
        let mut inner = Program::new(&[builder.inline(&graph, graph.steps.last().unwrap(), &axes)]);
        for vertex in zero_lines(&inner, &Samples::new(&inner, 12), 1e-13).concat() {
            let here = inner.evaluate(&vertex);
            let around: Vec<f64> = [
                [1.0, 0.0],
                [0.0, 1.0],
                [-1.0, 0.0],
                [0.0, -1.0],
                [1.0, 1.0],
                [-1.0, -1.0],
                [1.0, -1.0],
                [-1.0, 1.0],
            ]
            .iter()
            .map(|step| {
                inner.evaluate(
                    &[0, 1].map(|axis| (vertex[axis] + step[axis] * 1e-11).clamp(0.0, 1.0)),
                )
            })
            .collect();
            let changes_sign = around
                .iter()
                .any(|&first| around.iter().any(|&second| are_opposite(first, second)));
            assert!(
                here.abs() < 1e-9 || changes_sign,
                "seed {seed} at {vertex:?}: {here} among {around:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn contours_of_a_plane_lie_on_their_levels() {
    for contour in contours(
        &Samples::new(&program("x + 2 * y"), 50).narrowed(),
        &[0.5, 1.0, 2.5],
    ) {
        assert_eq!(contour.lines.len(), 1);
        assert!(
            contour.lines[0]
                .iter()
                .all(|point| (point[0] + 2.0 * point[1] - contour.level).abs() < 1e-6)
        );
    }
}

#[test]
fn smooth_pixels_are_within_two_shades_of_direct_evaluation() {
    // It runs from 0 to nearly 1, which a picture shows in 256 shades.
    let mut smooth = program("x * (1 + y) / (1 + x * y ^ 2) / 1.25");
    let samples = Pixels::new(&smooth, 144, 96).samples;
    assert_eq!([samples.columns, samples.rows], [144, 96]);
    for (index, &pixel) in samples.values.iter().enumerate() {
        let x = ((index % 144) as f64 + 0.5) / 144.0;
        let y = ((index / 144) as f64 + 0.5) / 96.0;
        let error = f64::from(pixel) - smooth.evaluate(&[x, y]);
        assert!(error.abs() < 2.0 / 256.0, "{error} at {x}, {y}");
    }
}

#[test]
fn pixels_are_crisp_at_jumps_and_holes() {
    assert!(!Pixels::new(&program("x * y"), 200, 150).has_edges);
    for expression in [
        "floor(3 * x + 2 * y) + 0 * sqrt(0.8 - x * y)",
        "floor(3.1 * x) + 5 * floor(4.3 * y)",
    ] {
        let mut stepped = program(expression);
        let Pixels {
            samples,
            heights,
            has_edges,
            ..
        } = Pixels::new(&stepped, 200, 150);
        assert!(has_edges);
        for (row, column) in (0..150).flat_map(|row| (0..200).map(move |column| (row, column))) {
            let pixel = samples.values
                [(heights.partition_point(|&height| height <= row) - 1) * 200 + column];
            let exact =
                stepped.evaluate(&[(column as f64 + 0.5) / 200.0, (row as f64 + 0.5) / 150.0]);
            assert!(
                f64::from(pixel) == exact || (pixel.is_nan() && exact.is_nan()),
                "{expression}: {column}, {row}"
            );
        }
    }
}

#[test]
fn contours_of_pixels_lie_on_the_jumps_though_equal_rows_are_left_out() {
    let pixels = Pixels::new(&program("floor(y * 4.3)"), 200, 150);
    assert!(pixels.samples.rows < 75);
    for (contour, step) in pixels.contours(&[0.5, 1.5, 2.5, 3.5]).iter().zip(1..) {
        let [line] = &contour.lines[..] else {
            panic!("not one line")
        };
        assert!(
            line.iter()
                .all(|point| (point[1] - f64::from(step) / 4.3).abs() < 1.0 / 150.0)
        );
    }
}
