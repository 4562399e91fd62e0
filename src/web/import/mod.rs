//! Importing files and pasted text. One panel serves every importer, and each adds its own parts through [`ImportView`].

mod items;
mod panel;
mod picture_prompt;
mod preview;
mod view;

pub use items::ItemImport;
pub use panel::ImportPanel;
pub use picture_prompt::{PictureButton, picture_prompt};
pub use view::{AcceptButton, ImportControls, ImportView, PasteMode, PreviewState};
