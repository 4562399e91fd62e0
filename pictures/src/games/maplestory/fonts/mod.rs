//! The fonts of the panels. Each table says how it was made.

use crate::text::Font;
use std::sync::LazyLock;

/// Tooltips, cubes and flames: Arial at 12 pixels, without smoothing.
pub static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("regular.csv")));

/// Items' names: Arial Bold at 14 pixels, smoothed.
pub static BOLD: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("bold.csv")));

/// Old tooltips in GMS: Arial at 11 pixels, smoothed.
pub static SMOOTH: LazyLock<Font> = LazyLock::new(|| Font::parse(include_str!("smooth.csv")));

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{Canvas, Style};
    use crate::picture::Colour;
    use crate::text::read_line;

    #[test]
    fn every_letter_digit_and_sign_is_read() {
        let texts = [
            "The quick brown fox jumps over the lazy dog.",
            "PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS",
            "Mitra's [2]: +1,234,567 (-890%) & so/on!?",
        ];
        for (font, style) in [(&REGULAR, Style::Regular), (&BOLD, Style::Bold)] {
            for text in texts {
                let mut canvas = Canvas::new(400, 40, Colour([46, 52, 61]));
                canvas.text(10, 25, text, Colour([255; 3]), style);
                let line = read_line(&canvas.picture(), 0..400, 25, font).unwrap();
                assert_eq!(line.guess(), text, "{style:?}");
            }
        }
    }
}
