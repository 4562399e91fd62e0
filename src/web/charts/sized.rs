//! A canvas that follows its size on the page, and the system's colours.

use super::canvas::{Painter, Setting};
use crate::chart::Theme;
use crate::web::browser::dom;
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

/// `None` while the canvas has no room.
fn setting_of(canvas: &Element) -> Option<Setting> {
    let is_dark = dom::dark_scheme().is_some_and(|scheme| scheme.matches());
    let setting = Setting {
        size: [canvas.client_width(), canvas.client_height()].map(f64::from),
        pixel_ratio: dom::window().device_pixel_ratio(),
        theme: if is_dark { Theme::DARK } else { Theme::LIGHT },
    };
    (setting.size[0] > 0.0).then_some(setting)
}

#[derive(Clone)]
pub struct Canvas {
    pub node: NodeRef,
    /// `None` until the page has been laid out.
    pub setting: Option<Setting>,
    painter: Rc<RefCell<Painter>>,
}

impl Canvas {
    pub fn paint(&self, paint: impl FnOnce(&mut Painter, &HtmlCanvasElement, &Setting)) {
        if let (Some(canvas), Some(setting)) = (self.node.cast(), &self.setting) {
            paint(&mut self.painter.borrow_mut(), &canvas, setting);
        }
    }
}

#[hook]
pub fn use_canvas() -> Canvas {
    let node = use_node_ref();
    let setting = use_state_eq(|| None);
    let setter = setting.setter();
    use_effect_with(node.clone(), move |node| {
        let canvas: Element = node.cast().expect("the chart has rendered its canvas");
        let measure = {
            let canvas = canvas.clone();
            move || setter.set(setting_of(&canvas))
        };
        let on_resize = Closure::<dyn Fn()>::new(measure.clone());
        let observer = dom::observe_size(&canvas, &on_resize);
        let on_theme = dom::dark_scheme()
            .map(|scheme| EventListener::new(&scheme, "change", move |_| measure()));
        move || {
            observer.disconnect();
            drop((on_resize, on_theme));
        }
    });
    Canvas {
        node,
        setting: *setting,
        painter: use_mut_ref(Painter::default),
    }
}
