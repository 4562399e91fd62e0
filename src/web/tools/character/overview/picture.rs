//! The overview card as a picture to share. It leaves out whatever the page only asks for.

use super::part::{OverviewEntry, OverviewPart, PartLayout};
use crate::chart::{Anchor, Colour, Font, Picture, RenderTarget, Shape, StandaloneSvg, Theme, svg};
use crate::message::Message;
use crate::web::charts::render_target;
use crate::web::tools::character::results::MainFigure;

const THEME: Theme = Theme::DARK;
// In CSS pixels.
const WIDTH: f64 = 600.0;
const GAP: f64 = 6.0;
const FIGURE_HEIGHT: f64 = 76.0;
const HEADING_HEIGHT: f64 = 32.0;
const TILE_HEIGHT: f64 = 44.0;
const ROW_HEIGHT: f64 = 30.0;
const PADDING: f64 = 10.0;

pub struct CardPicture {
    pub title: Message,
    pub figures: Vec<MainFigure>,
    pub parts: Vec<OverviewPart>,
    pub footer: Message,
}

impl CardPicture {
    pub fn svg(&self) -> String {
        let mut page = Page {
            target: render_target([WIDTH, 0.0], THEME),
            picture: Picture::default(),
            bottom: 0.0,
        };
        let figures = Vec::from_iter(self.figures.iter().filter(|figure| !figure.is_request()));
        page.grid(&figures, 2, FIGURE_HEIGHT, |page, figure, cell| {
            page.figure(figure, cell)
        });
        for part in self
            .parts
            .iter()
            .filter(|part| !part.entries.is_empty() && !part.is_outdated)
        {
            page.heading(&part.title);
            match part.layout {
                PartLayout::Tiles => page.grid(&part.entries, 6, TILE_HEIGHT, Page::tile),
                PartLayout::WideTiles => page.grid(&part.entries, 4, TILE_HEIGHT, Page::tile),
                PartLayout::Rows(_) => page.grid(&part.entries, 1, ROW_HEIGHT, Page::row),
            }
        }
        let target = render_target([WIDTH, page.bottom], THEME);
        let standalone = StandaloneSvg {
            title: &self.title.to_string(),
            chart: &svg::elements(&page.picture, &target),
            legend: &[],
            remarks: &[self.footer.to_string()],
        };
        standalone.svg(&target)
    }
}

/// The room for text inside one cell of a grid.
#[derive(Clone, Copy)]
struct Cell {
    left: f64,
    top: f64,
    width: f64,
}

/// The shapes so far, laid out from the top down.
struct Page {
    target: RenderTarget,
    picture: Picture,
    bottom: f64,
}

impl Page {
    fn grid<T>(
        &mut self,
        items: &[T],
        columns: usize,
        height: f64,
        draw: impl Fn(&mut Self, &T, Cell),
    ) {
        let width = (WIDTH + GAP) / columns as f64 - GAP;
        let mut colour = THEME.foreground;
        colour.3 = 0.07;
        for row in items.chunks(columns) {
            for (column, item) in row.iter().enumerate() {
                let (left, top) = (column as f64 * (width + GAP), self.bottom);
                self.picture.0.push(Shape::Rectangle {
                    corner: [left, top],
                    size: [width, height],
                    colour,
                });
                draw(
                    self,
                    item,
                    Cell {
                        left: left + PADDING,
                        top,
                        width: width - 2.0 * PADDING,
                    },
                );
            }
            self.bottom += height + GAP;
        }
    }

    fn heading(&mut self, title: &Message) {
        let cell = Cell {
            left: 0.0,
            top: self.bottom,
            width: WIDTH,
        };
        self.text(title, cell, 19.0, Font::bold(14.0), THEME.foreground);
        self.bottom += HEADING_HEIGHT;
    }

    fn figure(&mut self, figure: &MainFigure, cell: Cell) {
        self.text(
            &figure.label,
            cell,
            15.0,
            Font::SMALL,
            THEME.faint_foreground,
        );
        self.text(
            &figure.value,
            cell,
            38.0,
            Font::bold(24.0),
            THEME.foreground,
        );
        self.text(
            &figure.remark,
            cell,
            62.0,
            Font::SMALL,
            THEME.faint_foreground,
        );
    }

    fn tile(&mut self, entry: &OverviewEntry, cell: Cell) {
        self.text(
            &entry.label,
            cell,
            14.0,
            Font::SMALL,
            THEME.faint_foreground,
        );
        self.text(&entry.value, cell, 30.0, Font::bold(12.0), THEME.foreground);
    }

    fn row(&mut self, entry: &OverviewEntry, cell: Cell) {
        let font = Font::bold(13.0);
        let width = self.target.width(&entry.value.to_string(), font).ceil();
        let label = Cell {
            width: cell.width - width - PADDING,
            ..cell
        };
        let value = Cell {
            left: cell.left + cell.width - width,
            width,
            ..cell
        };
        self.text(
            &entry.label,
            label,
            ROW_HEIGHT / 2.0,
            Font::plain(13.0),
            THEME.foreground,
        );
        self.text(
            &entry.value,
            value,
            ROW_HEIGHT / 2.0,
            font,
            THEME.foreground,
        );
    }

    /// One line, whose middle is `down` from the top of the cell. It is shortened if it does not fit.
    fn text(&mut self, text: &Message, cell: Cell, down: f64, font: Font, colour: Colour) {
        self.picture.0.push(Shape::Text {
            text: self.target.shortened(&text.to_string(), font, cell.width),
            at: [cell.left, cell.top + down],
            anchor: Anchor::Start,
            font,
            is_upright: true,
            colour,
        });
    }
}
