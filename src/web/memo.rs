//! Parts of the page that a keystroke leaves alone are neither built again nor compared with the DOM.

use crate::model::Map;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Default)]
pub struct Memos(RefCell<Map<(Box<dyn Any>, Html)>>);

impl Memos {
    /// The view that was last built under this name, unless `depends` has changed since.
    pub fn get<T: PartialEq + 'static>(
        &self,
        name: &str,
        depends: T,
        view: &dyn Fn() -> Html,
    ) -> Html {
        let known = self.find(name, &|before| before.downcast_ref() == Some(&depends));
        known.unwrap_or_else(|| self.keep(name, Box::new(depends), view()))
    }

    fn find(&self, name: &str, is_same: &dyn Fn(&dyn Any) -> bool) -> Option<Html> {
        self.0
            .borrow()
            .get(name)
            .filter(|(before, _)| is_same(&**before))
            .map(|(_, view)| view.clone())
    }

    fn keep(&self, name: &str, depends: Box<dyn Any>, view: Html) -> Html {
        let view = html! { <Memo view={Rc::new(view)} /> };
        self.0.borrow_mut().put(name, Some((depends, view.clone())));
        view
    }
}

#[derive(Properties)]
struct Props {
    view: Rc<Html>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.view, &other.view)
    }
}

/// Yew skips a component whose properties are equal, and nothing else.
struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        Html::clone(&context.props().view)
    }
}
