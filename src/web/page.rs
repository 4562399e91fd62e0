//! What every view is given: the state, what follows from it, and ways to act on it.

use super::browser;
use super::memo::Memos;
use super::state::{Action, Notice, Panels, State};
use crate::chart::Theme;
use crate::error::Result;
use crate::formula::Step;
use crate::model::{Guide, Inputs, Map, Model, Scenario};
use std::cell::RefCell;
use std::rc::Rc;
use yew::{Callback, Html};

thread_local! {
    static CURRENT: RefCell<Option<Rc<Scenario>>> = const { RefCell::new(None) };
}

/// The scenario on screen, for scripts, and for buttons that should not be built again whenever it changes.
pub fn current() -> Rc<Scenario> {
    CURRENT
        .with_borrow(Clone::clone)
        .expect("the page has started")
}

pub fn set_current(scenario: &Rc<Scenario>) {
    CURRENT.set(Some(scenario.clone()));
}

/// What follows from one scenario, worked out once.
pub struct Derived {
    pub scenario: Rc<Scenario>,
    model: Rc<Model>,
    guide: Guide,
    views: RefCell<Map<Html>>,
    headline: RefCell<String>,
}

impl Derived {
    /// The model is the same one as `before` while the inputs are, which tells the map that it need not redraw.
    pub fn new(scenario: &Rc<Scenario>, before: Option<&Self>) -> Self {
        let same = before
            .map(|before| &before.model)
            .filter(|model| *model.game == *scenario.game && model.inputs == scenario.inputs);
        let model = same
            .cloned()
            .unwrap_or_else(|| Model::new(&scenario.game, &scenario.inputs).into());
        Self {
            scenario: scenario.clone(),
            guide: scenario.game.guide(&model),
            model,
            views: RefCell::default(),
            headline: RefCell::default(),
        }
    }
}

pub struct Page<'a> {
    pub state: &'a State,
    pub scenario: &'a Rc<Scenario>,
    pub model: &'a Rc<Model>,
    pub guide: &'a Guide,
    pub theme: Theme,
    pub send: Callback<Action>,
    derived: &'a Derived,
    memos: &'a Memos,
}

/// What a button does.
pub type Click = Rc<dyn Fn() -> Action>;

pub fn edit(change: impl Fn(&mut Scenario) + 'static) -> Click {
    fn shared(change: Rc<dyn Fn(&mut Scenario)>) -> Click {
        Rc::new(move || Action::Edit("", change.clone()))
    }
    shared(Rc::new(change))
}

pub fn show(change: impl Fn(&mut Panels) + 'static) -> Click {
    fn shared(change: Rc<dyn Fn(&mut Panels)>) -> Click {
        Rc::new(move || Action::Show(change.clone()))
    }
    shared(Rc::new(change))
}

/// Replaces the inputs.
pub fn enter(inputs: Inputs) -> Click {
    edit(move |scenario| {
        scenario.inputs = Inputs::default();
        scenario
            .game
            .fields()
            .iter()
            .for_each(|field| field.store(&mut scenario.inputs, inputs.get(&field.id).cloned()));
    })
}

pub fn notify(notice: Notice) -> Action {
    Action::Show(Rc::new(move |panels| panels.notice = notice.clone()))
}

impl<'a> Page<'a> {
    pub fn new(
        state: &'a State,
        derived: &'a Derived,
        memos: &'a Memos,
        send: Callback<Action>,
    ) -> Self {
        let theme = if browser::prefers_dark() {
            Theme::DARK
        } else {
            Theme::LIGHT
        };
        Self {
            state,
            scenario: &derived.scenario,
            model: &derived.model,
            guide: &derived.guide,
            theme,
            send,
            derived,
            memos,
        }
    }

    /// What gains are measured in.
    pub fn output(&self) -> Result<&'a Step> {
        self.model.output(self.scenario.output.as_deref())
    }

    /// Builds a costly view once for each scenario. It must depend on nothing else, so it cannot hold a text box.
    pub fn remembered(&self, key: &str, view: &dyn Fn() -> Html) -> Html {
        let known = self.derived.views.borrow().get(key).cloned();
        known.unwrap_or_else(|| {
            let built = view();
            self.derived
                .views
                .borrow_mut()
                .put(key, Some(built.clone()));
            built
        })
    }

    /// Keeps a view while the player types or drags. Whatever that can change in it, or in what its controls do,
    /// must be in `depends`. Any other action, or another formula, builds it again.
    pub fn steady<T: PartialEq + 'static>(
        &self,
        name: &str,
        depends: T,
        view: &dyn Fn() -> Html,
    ) -> Html {
        self.memos.get(name, depends, view)
    }

    /// The open tool's answer, which stays in view on a phone and goes into a message for chat.
    pub fn announce(&self, headline: &str) {
        self.derived.headline.replace(headline.into());
    }

    pub fn headline(&self) -> String {
        self.derived.headline.borrow().clone()
    }

    pub fn scratch(&self, name: &str) -> &'a str {
        self.state
            .panels
            .scratch
            .get(name)
            .map_or("", String::as_str)
    }
}
