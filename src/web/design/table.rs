//! Tables.

use std::fmt::Display;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub headings: Vec<AttrValue>,
    /// The rows.
    pub children: Html,
}

/// A table that scrolls sideways by itself where it must. With the class `stacked`, its rows become blocks on a phone instead.
#[component]
pub fn Table(
    TableProps {
        label,
        class,
        headings,
        children,
    }: &TableProps,
) -> Html {
    html! {
        <div class="scroller" role="group" tabindex="0" aria-label={label}>
            <table class={*class}>
                <thead>
                    <tr>
                        for heading in headings {
                            <@{if heading.is_empty() { "td" } else { "th" }}>{ heading }</@>
                        }
                    </tr>
                </thead>
                <tbody>{ children.clone() }</tbody>
            </table>
        </div>
    }
}

/// An empty text heads a column that needs no heading, such as one of buttons.
pub fn headings(texts: impl IntoIterator<Item = impl Display>) -> Vec<AttrValue> {
    let heading = |text: &dyn Display| AttrValue::from(text.to_string());
    texts.into_iter().map(|text| heading(&text)).collect()
}

/// A row's heading, and its cells of plain text.
pub fn cells(heading: impl Display, texts: impl IntoIterator<Item = impl Display>) -> Html {
    plain_cells(
        heading.to_string(),
        texts.into_iter().map(|text| text.to_string()).collect(),
    )
}

fn plain_cells(heading: String, texts: Vec<String>) -> Html {
    html! {
        <>
            <th>{ heading }</th>
            for text in texts {
                <td>{ text }</td>
            }
        </>
    }
}
