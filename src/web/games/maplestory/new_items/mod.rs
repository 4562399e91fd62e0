//! The screen.

pub fn view(_screen: &crate::web::context::Screen) -> yew::Html {
    Default::default()
}
