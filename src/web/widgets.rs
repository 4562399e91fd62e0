//! Markup that needs no state.

use yew::virtual_dom::VTag;
use yew::{Html, html};

/// An element with a class and children. One function for all such elements keeps the download small.
#[inline(never)]
pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, children)
}

pub fn group(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

#[inline(never)]
pub fn text(words: &str) -> Html {
    words.to_owned().into()
}

/// An element that holds only text, or nothing at all for no text.
pub fn line(tag: &'static str, class: &'static str, words: &str) -> Html {
    if words.is_empty() {
        Html::default()
    } else {
        element(tag, class, vec![text(words)])
    }
}

pub fn note(words: &str) -> Html {
    line("p", "note", words)
}

pub fn problem(words: &str) -> Html {
    html! { <p class="problem" role="alert">{ text(words) }</p> }
}

pub fn card(title: &str, children: Vec<Html>) -> Html {
    element(
        "section",
        "card",
        [vec![line("h2", "", title)], children].concat(),
    )
}

/// A tool's answer, and a sentence more.
pub fn verdict(headline: &str, detail: &str) -> Html {
    html! { <div class="verdict" role="status">{ line("h2", "", headline) }{ line("p", "", detail) }</div> }
}

/// A table that scrolls sideways by itself where it must. Each row's first cell is its heading.
pub fn table(
    label: &str,
    class: &'static str,
    headings: &[&str],
    rows: Vec<(&'static str, Vec<Html>)>,
) -> Html {
    let headings = headings.iter().map(|heading| {
        element(
            if heading.is_empty() { "td" } else { "th" },
            "",
            vec![text(heading)],
        )
    });
    let cell = |(index, content)| {
        element(
            if index == 0 && class != "editor" {
                "th"
            } else {
                "td"
            },
            "",
            vec![content],
        )
    };
    let rows = rows.into_iter().map(|(class, cells)| {
        element(
            "tr",
            class,
            cells.into_iter().enumerate().map(cell).collect(),
        )
    });
    let parts = vec![
        element("thead", "", vec![element("tr", "", headings.collect())]),
        element("tbody", "", rows.collect()),
    ];
    html! { <div class="scroller" role="group" tabindex="0" aria-label={label.to_owned()}>{ element("table", class, parts) }</div> }
}

pub fn cells(words: &[String]) -> Vec<Html> {
    words.iter().map(|words| text(words)).collect()
}
